"""Other names for a buffer. No view has two elements in one place, so any may be copied to."""

from .builder import Buffer, Extent, MemRef, times, weighted
from .buffers import BufferBuilder


def most_general(type: MemRef) -> MemRef:
    dynamic = (None,) * len(type.shape)
    return MemRef(type.element, dynamic, (dynamic, None) if dynamic or type.layout else None)


def is_plain(buffer: Buffer) -> bool:
    """Whether its elements are known to follow each other from the start of its memory."""
    return buffer.is_exact and not buffer.type.layout


class ViewBuilder(BufferBuilder):
    def keep_view(self, source: Buffer, text: str, type: MemRef, sizes: tuple[int, ...]) -> None:
        self.keep_buffer(Buffer(self.op(f"{text} {type}"), type, sizes, source.roots))

    def mixed(self, values: list[int]) -> tuple[str, tuple[Extent, ...]]:
        """A list in which some numbers are operands, and what a type shows of it."""
        known = self.some_shape(tuple(values))
        texts = [self.disguised(n) if k is None else str(n) for n, k in zip(values, known)]
        return f"[{', '.join(texts)}]", known

    def add_subview(self) -> None:
        source = self.buffer()
        starts, sizes, steps = [], [], []
        for extent in source.sizes:
            starts.append(self.pick((0, self.between(0, extent - 1))))
            steps.append(self.pick((1, 1, 2)))
            most = (extent - 1 - starts[-1]) // steps[-1] + 1
            sizes.append(self.pick((most, self.between(1, most))))
        texts, (known_starts, shape, known_steps) = zip(*map(self.mixed, (starts, sizes, steps)))
        strides, offset = source.type.strides_and_offset()
        for start, stride in zip(known_starts, strides):
            skipped = 0 if start == 0 else times(start, stride)
            offset = None if offset is None or skipped is None else offset + skipped
        strides = tuple(map(times, strides, known_steps))
        # With two dimensions of one, it could be unclear which was dropped.
        if shape.count(1) == 1 and self.chance(0.5):
            at = shape.index(1)
            shape, strides = shape[:at] + shape[at + 1:], strides[:at] + strides[at + 1:]
            del sizes[at]
        type = MemRef(source.type.element, shape, (strides, offset))
        text = f"memref.subview {source.name}{' '.join(texts)} : {source.type} to"
        self.keep_view(source, text, type, tuple(sizes))

    def add_cast(self) -> None:
        source = self.buffer()
        type = source.type
        if self.chance(0.3):
            type = most_general(type)
        elif source.is_exact:
            type = type._replace(shape=self.some_shape(source.sizes))
        if self.chance(0.75):
            self.keep_buffer(self.cast(source, type))
            return
        self.keep_buffer(self.to_ranked(self.to_unranked(source)._replace(type=type)))

    def add_same_buffer(self) -> None:
        source = self.buffer()
        if self.chance(0.5):
            text = f"memref.assume_alignment {source.name}, 1 : {source.type}"
        else:
            far = f"{str(source.type)[:-1]}, 1>"
            there = self.op(f"memref.memory_space_cast {source.name} : {source.type} to {far}")
            text = f"memref.memory_space_cast {there} : {far} to {source.type}"
        self.keep_buffer(source._replace(name=self.op(text)))

    def add_transpose(self) -> None:
        source = self.buffer()
        if len(source.sizes) != 2:
            return self.add_subview()
        strides, offset = source.type.strides_and_offset()
        type = MemRef(source.type.element, source.type.shape[::-1], (strides[::-1], offset))
        name = self.op(f"memref.transpose {source.name} (i, j) -> (j, i) : {source.type} to {type}")
        self.keep_buffer(source._replace(name=name, type=type, sizes=source.sizes[::-1]))

    def factors(self, count: int) -> list[int]:
        rows = self.pick([n for n in range(1, count + 1) if count % n == 0])
        return [rows, count // rows]

    def reshape_by_list(self, source: Buffer) -> None:
        sizes = tuple(self.factors(source.num_elements))
        shape = self.op("memref.alloca() : memref<2xindex>")
        for at, size in enumerate(sizes):
            place = f"{shape}[{self.constant(at)}]"
            self.emit(f"memref.store {self.disguised(size)}, {place} : memref<2xindex>")
        text = f"memref.reshape {source.name}({shape}) : ({source.type}, memref<2xindex>) ->"
        self.keep_view(source, text, MemRef(source.type.element, self.some_shape(sizes)), sizes)

    def add_reshape(self) -> None:
        source = self.buffer()
        old, element = source.type, source.type.element
        if is_plain(source) and self.chance(0.25):
            self.reshape_by_list(source)
        elif len(source.sizes) == 2 and is_plain(source):
            text = f"memref.collapse_shape {source.name} [[0, 1]] : {old} into"
            type = MemRef(element, (times(*old.shape),))
            self.keep_view(source, text, type, (source.num_elements,))
        elif len(source.sizes) == 1 and source.is_exact:
            rows, columns = self.factors(source.num_elements)
            is_static = old.shape[0] is not None
            layout = None
            if old.layout and old.layout != ((1,), 0):
                (stride,), offset = old.layout
                layout = (times(stride, columns), stride), offset
            sizes = f"[{rows if is_static else self.disguised(rows)}, {columns}]"
            text = f"memref.expand_shape {source.name} [[0, 1]] output_shape {sizes} : {old} into"
            type = MemRef(element, (rows if is_static else None, columns), layout)
            self.keep_view(source, text, type, (rows, columns))
        else:
            self.add_subview()

    def add_reinterpretation(self) -> None:
        source = self.buffer()
        if not is_plain(source):
            return self.add_rebuilt_view()
        start = self.between(0, source.num_elements - 1) // 2
        sizes = self.factors(source.num_elements - start)
        strides = self.pick(([sizes[1], 1], [1, sizes[0]]))
        texts, (offset, shape, known) = zip(*map(self.mixed, ([start], sizes, strides)))
        lists = "offset: {}, sizes: {}, strides: {}".format(*texts)
        text = f"memref.reinterpret_cast {source.name} to {lists} : {source.type} to"
        self.keep_view(
            source, text, MemRef(source.type.element, shape, (known, offset[0])), tuple(sizes)
        )

    def add_rebuilt_view(self) -> None:
        source = self.buffer()
        rank, base = len(source.sizes), MemRef(source.type.element, ())
        types = f"{source.type} -> {base}{', index' * (1 + 2 * rank)}"
        start, offset, *rest = self.results(
            2 + 2 * rank, f"memref.extract_strided_metadata {source.name} : {types}"
        )
        sizes, strides = ", ".join(rest[:rank]), ", ".join(rest[rank:])
        type = most_general(source.type._replace(layout=((), None)))
        lists = f"offset: [{offset}], sizes: [{sizes}], strides: [{strides}]"
        name = self.op(f"memref.reinterpret_cast {start} to {lists} : {base} to {type}")
        self.keep_buffer(source._replace(name=name, type=type))
        self.keep(self.pick([offset, *rest[:rank]]), "index")

    def add_view_of_bytes(self) -> None:
        bytes_type = MemRef("i8", (16,))
        name = self.op(f"memref.alloc() {{alignment = 8}} : {bytes_type}")
        source = self.keep_buffer(self.fill(Buffer(name, bytes_type, (16,), frozenset([name]))))
        self.scope.owned.append(source)
        element, width = self.pick((("i32", 4), ("i64", 8)))
        skipped = self.between(0, 1)
        sizes = (16 // width - skipped,)
        type = MemRef(element, self.some_shape(sizes))
        size = self.disguised(sizes[0]) if type.shape[0] is None else ""
        text = f"memref.view {name}[{self.disguised(skipped * width)}][{size}] : {bytes_type} to"
        self.keep_view(source, text, type, sizes)

    def add_stored_buffer(self) -> None:
        """A buffer that goes through memory. It is one of the heap, so that it draws no warning."""
        if not self.scope.owned:
            return self.add_buffer()
        source = self.pick(self.scope.owned)
        holder_type = f"memref<{source.type}>"
        holder = self.op(f"memref.alloc() : {holder_type}")
        self.emit(f"memref.store {source.name}, {holder}[] : {holder_type}")
        self.keep_buffer(source._replace(name=self.op(f"memref.load {holder}[] : {holder_type}")))
        self.emit(f"memref.dealloc {holder} : {holder_type}")

    def alternatives(self) -> list[Buffer]:
        """Two buffers of one type, either of which may stand in some place."""
        first = self.buffer()
        element, rank = first.type.element, len(first.sizes)
        others = [
            other
            for other in self.scope.buffers
            if other != first and (other.type.element, len(other.sizes)) == (element, rank)
        ]
        second = self.pick(others) if others else self.new_buffer(element, first.sizes)
        if first.type == second.type:
            return [first, second]
        type = most_general(first.type if first.type.layout else second.type)
        if not (first.type.layout or second.type.layout):
            type = type._replace(layout=None)
        return [self.cast(first, type), self.cast(second, type)]

    def add_buffer_select(self) -> None:
        first, second = self.alternatives()
        name = self.select(self.condition(), first.name, second.name, first.type)
        self.keep_buffer(either(name, first, second))

    def add_view(self) -> None:
        self.pick(VIEWS)(self)
        if self.chance(0.6):
            self.pick((self.add_load, self.add_store))()


def either(name: str, first: Buffer, second: Buffer) -> Buffer:
    """What is known of a value that may be either buffer."""
    is_exact = first.is_exact and second.is_exact and first.sizes == second.sizes
    sizes = tuple(min(pair) for pair in zip(first.sizes, second.sizes))
    return Buffer(name, first.type, sizes, first.roots | second.roots, is_exact)


VIEWS = weighted(
    (6, ViewBuilder.add_subview),
    (3, ViewBuilder.add_cast),
    (1, ViewBuilder.add_same_buffer),
    (1, ViewBuilder.add_transpose),
    (3, ViewBuilder.add_reshape),
    (2, ViewBuilder.add_reinterpretation),
    (1, ViewBuilder.add_rebuilt_view),
    (1, ViewBuilder.add_view_of_bytes),
    (1, ViewBuilder.add_stored_buffer),
    (3, ViewBuilder.add_buffer_select),
)
