resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: trivia }, includeSelectors: true }]
transformers: [../../naming]
# Reading one large file of questions may take 1.5 GB, which must not cost a live room its replica.
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 3Gi }
