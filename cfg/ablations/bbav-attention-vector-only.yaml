# The vector loss, and no attention.
extends: ../bbav-attention.yaml
values: {head_input: 7}
