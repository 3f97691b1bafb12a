# Prometheus alert rules. They expect the scrape job to be named hpm-reid.
groups:
  - name: hpm-reid
    rules:
      - alert: HpmDown
        expr: up{job="hpm-reid"} == 0 or absent(up{job="hpm-reid"})
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "A replica gives no metrics. Check the process and the scraper's key."}

      - alert: HpmDatabaseDown
        expr: hpm_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "The database is down, read-only or full."}

      - alert: HpmDutiesFailing
        expr: hpm_failing_duties > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Retention or the audit log is falling behind. The log says where."}

      - alert: HpmInternalErrors
        # A series starts at its first error, which `increase` alone would miss.
        expr: >
          increase(hpm_requests_total{status="500"}[10m]) > 0
          or (hpm_requests_total{status="500"} unless hpm_requests_total offset 10m)
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.route }} has failed. The log says where."}

      - alert: HpmRefusingWork
        expr: >
          sum(rate(hpm_requests_total{status="503", route!="/ready"}[5m]))
          / sum(rate(hpm_requests_total{route!~"/health|/ready|/metrics"}[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 5% of requests get a 503. Add a replica or a GPU."}

      - alert: HpmSlowSearches
        expr: >
          histogram_quantile(0.95, sum by (le, route) (
            rate(hpm_request_seconds_bucket{route=~".*/(search|identify)"}[5m]))) > 2.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One in 20 requests to {{ $labels.route }} takes over 2.5 s."}

      - alert: HpmKeysRefused
        expr: sum(rate(hpm_requests_total{status=~"401|403"}[5m])) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Keys keep being refused. The audit log names those that are valid."}

  # A camera is held against its own last day, once it has had 100 queries in an hour.
  - name: hpm-reid-drift
    interval: 1m
    rules:
      - alert: HpmCameraSeesStrangers
        expr: >
          sum by (gallery, camera) (increase(hpm_verdicts_total{verdict!="match"}[1h]))
          / (sum by (gallery, camera) (increase(hpm_verdicts_total[1h])) >= 100)
          - sum by (gallery, camera) (increase(hpm_verdicts_total{verdict!="match"}[1d]))
          / sum by (gallery, camera) (increase(hpm_verdicts_total[1d])) > 0.25
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Camera {{ $labels.camera }} of {{ $labels.gallery }} matches far less than it did."

      - alert: HpmCameraSimilarityFell
        expr: >
          sum by (gallery, camera) (increase(hpm_best_similarity_sum[1d]))
          / sum by (gallery, camera) (increase(hpm_best_similarity_count[1d]))
          - sum by (gallery, camera) (increase(hpm_best_similarity_sum[1h]))
          / (sum by (gallery, camera) (increase(hpm_best_similarity_count[1h])) >= 100) > 0.1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Check the lens, light and detector of camera {{ $labels.camera }} of {{ $labels.gallery }}."
