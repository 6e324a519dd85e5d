# One 3 × 3 window at stride 16, with clustered anchors.
extends: ../frcnn-multiscale.yaml
values: {levels: [4], windows: [3], per_level: 9}
