# The starter pack. Its blueprints are model-written; `fqg-gen new` also draws on them offline.
type: pack
format: 1
tier: starter
per_family: 2
eval_fraction: 0.2

levels:
  # Short workflows, with few distractors.
  - kind: workflow
    complexity: easy
    noise_ratio: 0.2
    count: 18
    blueprints:
      - assign-frontmost-window-seat-126814
      - find-purchase-order-approver-04dc3a
      - hold-latest-shipment-d48edf
      - move-meeting-to-bigger-room-13a5b4
      - next-exam-room-d4d83b
      - reassign-failing-build-ticket-b187b7
      - refund-scratched-item-20ba58
      - renew-library-book-bab2c0
      - snooze-chore-reminder-f6c113
  # A choice among rows, or a value to work out.
  - kind: workflow
    complexity: medium
    noise_ratio: 0.3
    count: 26
    blueprints:
      - apply-payment-to-overdue-invoice-c5d2b3
      - approve-capped-expense-claim-416214
      - book-field-irrigation-1fb005
      - dispute-duplicate-card-charge-1dd946
      - email-approved-client-document-c564c4
      - exchange-jacket-size-bf65d7
      - find-stuck-depot-parcels-8aa22e
      - pay-weekly-pocket-money-452447
      - refill-verified-prescription-503dd5
      - reorder-recipe-shortfall-aba3b3
      - reroute-council-requisitions-482a3a
      - revoke-contractor-production-keys-2a5d9e
      - roll-back-service-release-4b31a9
  # Two chains of look-ups, arithmetic and traps.
  - kind: workflow
    complexity: hard
    noise_ratio: 0.4
    count: 16
    blueprints:
      - credit-late-bin-collections-00dfaa
      - escalate-night-alert-9e93d8
      - handle-vaccine-batch-recall-f12026
      - match-and-pay-supplier-invoice-fb4456
      - offboard-leaving-employee-7357c4
      - open-package-upgrade-tickets-8f3793
      - settle-car-insurance-claim-3e553a
      - switch-cheapest-electricity-tariff-b69e5f
  # Incidents with one fault over two tables.
  - kind: incident
    complexity: easy
    noise_ratio: 0.3
    count: 8
    blueprints:
      - active-seats-too-high-701f42
      - department-payroll-cost-jump-dbde2a
      - pass-rates-all-or-nothing-3f37f2
      - promoted-revenue-too-high-e6e218
  # More tables, and a misleading lead.
  - kind: incident
    complexity: medium
    noise_ratio: 0.4
    count: 10
    blueprints:
      - family-spending-rises-after-returns-ed0aec
      - loan-balances-at-wrong-branch-6f9be0
      - monthly-chargebacks-miss-ledger-2c52c3
      - overseas-weekly-revenue-zero-b03b63
      - regional-delivery-cost-too-low-0b5c07
  # One cause that needs a fix in two places.
  - kind: incident
    complexity: hard
    noise_ratio: 0.5
    count: 6
    blueprints:
      - pharmacy-stock-absurdly-high-128e80
      - project-margins-too-low-e43781
      - team-cloud-cost-doubled-40e520
  # Casework: one request under a short policy.
  - kind: casework
    complexity: easy
    count: 8
    per_family: 4
    blueprints:
      - parking-fine-appeals-491f65
      - pharmacy-refill-desk-5ddfcb
  # A longer policy, which must be looked up.
  - kind: casework
    complexity: medium
    handbook: search
    count: 6
    per_family: 3
    blueprints:
      - bank-card-desk-08d2b1
      - engineering-finance-desk-55b01f
  # A queue of requests, of three kinds.
  - kind: casework
    complexity: hard
    queue: 6
    count: 4
    blueprints:
      - homeware-shop-support-c15f96
      - university-registry-desk-330b68
