# Plain Faster R-CNN: one window, and its own anchors at a quarter of their size, to suit the crops.
extends: ../frcnn-multiscale.yaml
values: {levels: [4], windows: [3], per_level: 9}
anchors: [[45, 23], [32, 32], [23, 45], [91, 45], [64, 64], [45, 91], [181, 91], [128, 128], [91, 181]]
