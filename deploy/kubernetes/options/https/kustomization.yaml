# The gateway serves HTTPS itself, with the TLS Secret named `certificate`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: gateway }
      spec:
        template:
          spec:
            initContainers:
              - name: configure
                env:
                  - { name: ENGAGE_TLS_CERTIFICATE, value: /tls/tls.crt }
                  - { name: ENGAGE_TLS_KEY, value: /tls/tls.key }
                volumeMounts: [{ name: certificate, mountPath: /tls, readOnly: true }]
            containers:
              - name: gateway
                volumeMounts: [{ name: certificate, mountPath: /tls, readOnly: true }]
            volumes: [{ name: certificate, secret: { secretName: certificate, defaultMode: 0440 } }]
  # Port 80 stays: the gateway redirects plain HTTP.
  - target: { kind: Service, name: public }
    patch: |
      - { op: add, path: /spec/ports/-, value: { name: https, port: 443, targetPort: public } }
