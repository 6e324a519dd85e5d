# No stride-4 head.
extends: ../sar4scale-obb.yaml
values: {levels: [8, 7, 6]}
