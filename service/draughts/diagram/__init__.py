"""Pictures of a position."""

from service.draughts.diagram.drawing import Diagram
from service.draughts.diagram.renderer import render_png

__all__ = ["Diagram", "render_png"]
