resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: trivia }, includeSelectors: true }]
transformers: [../../naming]
