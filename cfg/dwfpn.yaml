# YOLOv3 on a small DenseNet, with DWFPN. `keelsight augment` is the paper's other half.
keelsight: 1
task: detect
paper: Han et al.
nc: 1
channels: 3
activation: nn.LeakyReLU(0.1)
anchors: auto

values:
  trunk: densenet121
  shape: {pretrained: false, growth_rate: 16, block_config: [2, 4, 6, 4]}
  pyramid: DWFPN
  width: 64

backbone:
  - [-1, 1, Backbone, [trunk, [8, 16, 32], shape]]

head:
  - [0, 1, pyramid, [width]]
  - [1, 1, Pick, [0]]
  - [1, 1, Pick, [1]]
  - [1, 1, Pick, [2]]
  - [[2, 3, 4], 1, AnchorHead, [nc, anchors, 3]]

crops: {per_image: 6, scale: [0.6, 1.4], mosaic: 0.3}
train: {imgsz: 256, epochs: 40, batch: 8, nbs: 8, optimizer: Muon, lr0: 0.003, lrf: 0.02, momentum: 0.9,
  weight_decay: 0.05, warmup_epochs: 0.5, warmup_bias_lr: 0.0, close_mosaic: 0, iou: 0.45}
