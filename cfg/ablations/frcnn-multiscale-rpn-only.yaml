# The three windows, with the baseline's anchors.
extends: ../frcnn-multiscale.yaml
anchors: [[45, 23], [32, 32], [23, 45], [91, 45], [64, 64], [45, 91], [181, 91], [128, 128], [91, 181]]
