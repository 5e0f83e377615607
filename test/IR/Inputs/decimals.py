"""Writes the same dense literals to two files, in decimal and in hex."""

import random
import struct
import sys

rng = random.Random(0)


def decimal(digits, exponent):
    text = "".join(rng.choice("0123456789") for _ in range(rng.randint(1, digits)))
    point = rng.randint(1, len(text))
    power = rng.randint(-exponent, exponent)
    suffix = rng.choice(["", f"e{power}", f"E{power:+03}"])
    return rng.choice(["", "-"]) + text[:point] + "." + text[point:] + suffix


with open(sys.argv[1], "w") as decimals, open(sys.argv[2], "w") as hexes:
    for element, code in [("f32", "f"), ("f64", "d")]:
        for digits, exponent in [(1, 0), (7, 9), (15, 7), (15, 22), (19, 18)]:
            rows = [[decimal(digits, exponent) for _ in range(300)] for _ in range(2)]
            text = ", ".join("[" + rng.choice([", ", ",", " ,\n"]).join(row) + "]" for row in rows)
            data = struct.pack(f"<600{code}", *map(float, rows[0] + rows[1])).hex()
            for file, literal in [(decimals, f"[{text}]"), (hexes, f'"0x{data}"')]:
                print(f'"t.op"() {{v = dense<{literal}> : tensor<2x300x{element}>}} : () -> ()',
                      file=file)
