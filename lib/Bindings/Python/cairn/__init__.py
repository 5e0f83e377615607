"""Python bindings whose handles never dangle. See `ir`, `passmanager` and `dialects`."""
