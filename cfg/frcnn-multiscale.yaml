# Faster R-CNN with 7 × 7, 5 × 5 and 3 × 3 RPN windows and clustered anchors, on a pretrained ResNet-18.
keelsight: 1
task: detect
paper: Fan et al.
nc: 1
channels: 3
anchors: auto

values:
  trunk: resnet18.a1_in1k
  levels: [1, 2, 4]
  windows: [7, 5, 3]
  per_level: 3
  rpn_width: 32
  hidden: 256
  regions: 64 # sampled from each image to train the second stage

backbone:
  - [-1, 1, Backbone, [trunk, [4, 8, 16]]]
  - [0, 1, Pick, [0]]
  - [0, 1, Pick, [1]]
  - [0, 1, Pick, [2]]
  - [3, 1, Conv, [64, 1]] # 4: on a CPU, pooling regions from all 256 channels would take half of each step

head:
  - [levels, 1, FasterRCNNHead, [nc, anchors, windows, rpn_width, hidden, regions, per_level]]

crops: {per_image: 3, scale: [0.7, 1.3], mosaic: 0.2}
train: {imgsz: 256, epochs: 25, batch: 4, nbs: 4, optimizer: AdamW, lr0: 0.0005, lrf: 0.02, momentum: 0.9,
  weight_decay: 0.05, warmup_epochs: 0.5, warmup_bias_lr: 0.0, close_mosaic: 0, iou: 0.5}
