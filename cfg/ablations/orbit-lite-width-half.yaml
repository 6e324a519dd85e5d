# Half the width.
extends: ../orbit-lite.yaml
values: {width: 0.5}
