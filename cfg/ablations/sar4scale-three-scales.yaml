# No stride-4 head.
extends: ../sar4scale.yaml
values: {levels: [8, 7, 6]}
