# A StatefulSet only so that each pod keeps its downloaded models and its index. Both can be made again.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gateway
spec:
  replicas: 2
  serviceName: gateway
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: hearthvoice}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearthvoice}
    spec:
      terminationGracePeriodSeconds: 45  # the pause before SIGTERM, the drain, and time to store what was heard
      enableServiceLinks: false  # a Service called hearthvoice would set HEARTHVOICE_PORT to a URL
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: hearthvoice}
      containers:
        - name: gateway
          image: hearthvoice
          ports:
            - {name: http, containerPort: 8000}
          envFrom:
            - configMapRef: {name: gateway}
          env:
            - name: HEARTHVOICE_SECRET
              valueFrom: {secretKeyRef: {name: hearthvoice, key: secret}}
            - name: HEARTHVOICE_ADMIN_KEY
              valueFrom: {secretKeyRef: {name: hearthvoice, key: admin-key}}
            - name: HEARTHVOICE_DATABASE
              valueFrom: {secretKeyRef: {name: hearthvoice, key: database}}
            - name: OPENAI_API_KEY
              valueFrom: {secretKeyRef: {name: hearthvoice, key: model-key, optional: true}}
          startupProbe:  # half an hour, since the first start downloads the speech models
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 360
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:  # lets the ingress stop sending players here before they would be refused
              exec: {command: [sleep, "5"]}
          resources:  # no CPU limit, since throttling is heard as gaps in the voice
            requests: {cpu: "2", memory: 2Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /data, subPath: data}
            - {name: cache, mountPath: /models, subPath: models}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {sizeLimit: 1Gi}}
  volumeClaimTemplates:
    - metadata: {name: cache}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  clusterIP: None  # the ingress chooses the pod
  selector: {app.kubernetes.io/name: hearthvoice}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hearthvoice}
