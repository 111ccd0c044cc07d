"""What the tests of tile maps share: Tiled's own programs, and an independent reading of TMX."""

import base64
import gzip
import os
import shutil
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

# Rounding differs a little between painters where layers are translucent.
TOLERANCE = 3

needs_tiled = unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")


def run_tiled(program: str, *args: object, home: Path) -> None:
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(home)}
    subprocess.run([program, *map(str, args)], env=env, check=True, capture_output=True)


def load_pixels(path: Path) -> np.ndarray:
    """Premultiplied, so that the colour of what cannot be seen does not count."""
    return np.asarray(Image.open(path).convert("RGBA").convert("RGBa")).astype(np.int16)


def share_equal(first: Path, second: Path) -> float:
    a, b = load_pixels(first), load_pixels(second)
    return float((np.abs(a - b).max(axis=2) <= TOLERANCE).mean()) if a.shape == b.shape else 0.0


def read_cells(element: ET.Element, encoding: str | None, compression: str | None) -> Any:
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in element.findall("tile")]
    text = "".join([element.text or ""] + [child.tail or "" for child in element]).strip()
    if encoding == "csv":
        return [int(cell) for cell in text.split(",") if cell]
    data = base64.b64decode(text)
    if data and compression == "zstd":
        data = subprocess.run(["zstd", "-d"], input=data, capture_output=True, check=True).stdout
    elif data and compression:
        data = {"zlib": zlib.decompress, "gzip": gzip.decompress}[compression](data)
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def outline(path: Path) -> list[Any]:
    """All that a file says, in order and as it is spelled, with paths resolved and cells decoded."""
    parser = ET.XMLParser(target=ET.TreeBuilder(insert_comments=True))
    lines: list[Any] = []

    def walk(element: ET.Element, depth: int, data: ET.Element | None) -> None:
        attributes = dict(element.attrib)
        is_file = attributes.get("type") == "file"
        for name in ("source", "template", "target") + (("value",) if is_file else ()):
            if attributes.get(name) and ":" not in attributes[name]:
                attributes[name] = os.path.normpath(path.parent / attributes[name])
        text: Any = element.text or ""
        if data is not None and element.tag in ("data", "chunk"):
            text = read_cells(element, data.get("encoding"), data.get("compression"))
        elif element.tag not in ("text", "property") or len(element):
            text = text.strip()
        lines.append((depth, str(element.tag), list(attributes.items()), text))
        for child in element:
            if data is None or child.tag != "tile":
                walk(child, depth + 1, child if (element.tag, child.tag) == ("layer", "data") else data)

    walk(ET.parse(path, parser).getroot(), 0, None)
    return lines
