resources: [../../service]
labels: [{ pairs: { app.kubernetes.io/name: wordcloud }, includeSelectors: true }]
transformers: [../../naming]
