"""Builds an SVG picture. Text stays text, whatever it holds."""

from xml.etree.ElementTree import Element, SubElement, tostring


def picture(width: int, height: int) -> Element:
    size = {"width": str(width), "height": str(height)}
    root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", style="font: 13px sans-serif")
    add(root, "rect", width="100%", height="100%", fill="white")
    return root


def add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    """An underscore in an attribute's name stands for a hyphen."""
    names = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, names)
    element.text = text
    return element


def document(root: Element) -> str:
    return tostring(root, encoding="unicode") + "\n"
