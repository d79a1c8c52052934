"""Drawing freely on a grid of cells: the canvas, pictures, large letters and movement."""
