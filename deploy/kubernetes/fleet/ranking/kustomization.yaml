resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: ranking }, includeSelectors: true }]
transformers: [../../naming]
