# Four scales, on the pixels alone.
extends: ../sar4scale-obb.yaml
values: {nsst: false}
