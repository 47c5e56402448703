"""Scenes out: results, tables, logs, depth maps and video."""
