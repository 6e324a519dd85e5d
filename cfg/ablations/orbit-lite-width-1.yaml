# Not pruned in width.
extends: ../orbit-lite.yaml
values: {width: 1}
