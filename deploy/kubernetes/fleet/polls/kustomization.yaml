resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: polls }, includeSelectors: true }]
transformers: [../../naming]
