opencollection: 1.0.0

info:
  name: Shop

request:
  auth:
    type: bearer
    token: "{{token}}"

extensions:
  bruno:
    presets:
      defaultEnvironment: local
