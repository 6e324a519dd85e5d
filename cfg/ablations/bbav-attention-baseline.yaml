# Plain BBAVectors.
extends: ../bbav-attention.yaml
values: {head_input: 7, w_vector: 0.0}
