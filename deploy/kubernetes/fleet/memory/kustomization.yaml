resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: memory }, includeSelectors: true }]
transformers: [../../naming]
