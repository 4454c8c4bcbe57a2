# What each service is made of. Its folder in fleet/ labels it, and naming/ replaces `unnamed`.
resources: [service.yaml]
labels: [{ pairs: { app.kubernetes.io/component: service }, includeSelectors: true }]
