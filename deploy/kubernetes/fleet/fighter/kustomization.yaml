resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: fighter }, includeSelectors: true }]
transformers: [../../naming]
