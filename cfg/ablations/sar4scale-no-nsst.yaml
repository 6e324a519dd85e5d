# Four scales, on the pixels alone.
extends: ../sar4scale.yaml
values: {nsst: false}
