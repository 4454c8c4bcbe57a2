resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: puzzle }, includeSelectors: true }]
transformers: [../../naming]
