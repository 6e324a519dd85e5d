# The usual modern variant: ResNet-50, a feature pyramid, and torchvision's anchors.
extends: ../frcnn-multiscale.yaml
anchors: [[45, 23], [32, 32], [23, 45], [91, 45], [64, 64], [45, 91], [181, 91], [128, 128], [91, 181],
  [362, 181], [256, 256], [181, 362]]
backbone:
  - [-1, 1, Backbone, [resnet50.a1_in1k, [4, 8, 16, 32]]]
head:
  - [0, 1, FPN, [64]]
  - [1, 1, FasterRCNNHead, [nc, anchors, [3, 3, 3, 3], rpn_width, hidden, regions, 3, {pool_all: true}]]
