# Darknet's own residuals and full convolutions.
extends: ../orbit-lite.yaml
values: {block: Residual, conv: Conv, R: 2}
