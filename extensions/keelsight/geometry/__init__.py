"""Rotated boxes, polygon IoU and suppression: the one copy."""
