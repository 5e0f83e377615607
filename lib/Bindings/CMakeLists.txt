# Bindings for other languages, on the C API alone.
add_subdirectory(Python)
