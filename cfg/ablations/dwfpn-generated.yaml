# With generated samples, from `keelsight augment DATA --out datasets/generated`. dwfpn.yaml is the arm without.
extends: ../dwfpn.yaml
train: {data: datasets/generated/data.yaml}
