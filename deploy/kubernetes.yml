# Two replicas on a PostgreSQL of yours. They need a Secret named hpm-reid, with the entries
# api-key and database-url, and the image that the Dockerfile builds.
apiVersion: apps/v1
kind: Deployment
metadata: {name: hpm-reid}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: hpm-reid}
  template:
    metadata:
      labels: {app: hpm-reid}
    spec:
      # The pause below, then 20 seconds for the requests in progress.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: hpm-reid
          image: hpm-reid:0.1.0
          env:
            - {name: HPM_API_KEY_FILE, value: /secrets/api-key}
            - {name: HPM_DATABASE_URL_FILE, value: /secrets/database-url}
          ports:
            - {name: http, containerPort: 8000}
          resources:
            requests: {cpu: "2", memory: 2Gi}
            # For a GPU, add `nvidia.com/gpu: 1` and more memory, and set HPM_DEVICE to cuda.
            limits: {cpu: "2", memory: 2Gi}
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests still arrive until every node has heard that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: secrets, mountPath: /secrets, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: secrets
          secret: {secretName: hpm-reid, defaultMode: 0440}
        - {name: scratch, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata: {name: hpm-reid}
spec:
  selector: {app: hpm-reid}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: hpm-reid}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: hpm-reid}
