# Attention, and no vector loss.
extends: ../bbav-attention.yaml
values: {w_vector: 0.0}
