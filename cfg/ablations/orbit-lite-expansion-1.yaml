# R = 1.
extends: ../orbit-lite.yaml
values: {R: 1}
