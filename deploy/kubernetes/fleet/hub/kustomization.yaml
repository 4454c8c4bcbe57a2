resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: hub }, includeSelectors: true }]
transformers: [../../naming]
# Preparing one large upload may take 1.5 GB.
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 3Gi }
