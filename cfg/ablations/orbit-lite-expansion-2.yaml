# R = 2.
extends: ../orbit-lite.yaml
values: {R: 2}
