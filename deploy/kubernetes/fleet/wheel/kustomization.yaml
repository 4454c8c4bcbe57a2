resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: wheel }, includeSelectors: true }]
transformers: [../../naming]
