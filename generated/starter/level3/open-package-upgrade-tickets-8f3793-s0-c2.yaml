# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: open-package-upgrade-tickets-8f3793-s0-c2
family: open-package-upgrade-tickets-8f3793
title: Open upgrade tickets for services that run a vulnerable package
kind: workflow
domain: software
complexity: hard
tags: [security, dependencies, tickets]

prompt: |-
  Security has flagged a vulnerable package in advisory SEC-2025-4781. Please open one upgrade ticket for every active service that has an affected version in production (the first and last affected versions both count). Check the existing tickets first and skip any service that already has an open one for this advisory; cancelled ones don't count.

  Each ticket goes to the team that owns the service and should target the lowest stable release above the affected range. It's due on the advisory's publication date plus the calendar days that our fix policy allows for that severity and the service's tier.

  Then tell me the earliest due date among the tickets you created. Just the date, as YYYY-MM-DD.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL, channel TEXT NOT NULL);
  CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id), tier TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE packages (id INTEGER PRIMARY KEY, name TEXT NOT NULL, license TEXT NOT NULL, blocked INTEGER NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE advisories (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, package_id INTEGER NOT NULL REFERENCES packages (id), severity TEXT NOT NULL, first_affected TEXT NOT NULL, last_affected TEXT NOT NULL, published_on TEXT NOT NULL, dismissed INTEGER NOT NULL);
  CREATE TABLE tickets (id INTEGER PRIMARY KEY, advisory_id INTEGER NOT NULL REFERENCES advisories (id), service_id INTEGER NOT NULL REFERENCES services (id), team_id INTEGER NOT NULL REFERENCES teams (id), release_id INTEGER NOT NULL REFERENCES releases (id), due_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE installs (service_id INTEGER NOT NULL REFERENCES services (id), package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, environment TEXT NOT NULL);
  CREATE TABLE fix_policies (severity TEXT NOT NULL, tier TEXT NOT NULL, days_to_fix INTEGER NOT NULL);
  CREATE TABLE paging_policies (severity TEXT NOT NULL, contact TEXT NOT NULL, method TEXT NOT NULL);
  CREATE TABLE advisory_notes (advisory_id INTEGER NOT NULL REFERENCES advisories (id), author TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE incidents (service_id INTEGER NOT NULL REFERENCES services (id), happened_on TEXT NOT NULL, summary TEXT NOT NULL);
  CREATE TABLE runners (name TEXT NOT NULL, os TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE certificates (hostname TEXT NOT NULL, issuer TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE feature_flags (name TEXT NOT NULL, state TEXT NOT NULL);
  CREATE VIEW needed_tickets AS SELECT a.id AS advisory_id, s.id AS service_id, s.team_id AS team_id, r.id AS release_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM advisories a JOIN installs i ON i.package_id = a.package_id AND i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected JOIN services s ON s.id = i.service_id AND s.status = 'active' JOIN fix_policies p ON p.severity = a.severity AND p.tier = s.tier JOIN releases r ON r.package_id = a.package_id WHERE r.version = (SELECT MIN(x.version) FROM releases x WHERE x.package_id = a.package_id AND x.status = 'stable' AND x.version > a.last_affected) AND NOT EXISTS (SELECT 1 FROM tickets t WHERE t.advisory_id = a.id AND t.service_id = s.id AND t.status = 'open');
  INSERT INTO teams (id, name, channel) VALUES
    (18705, 'Payments', '#payments'),
    (18826, 'Discovery', '#discovery'),
    (20902, 'Identity', '#identity'),
    (23066, 'Platform', '#platform');
  INSERT INTO packages (id, name, license, blocked) VALUES
    (56673, 'yamlweave', 'MIT', 0),
    (56970, 'tokenmint', 'Apache-2.0', 0),
    (58928, 'pixelpress', 'BSD-3-Clause', 0),
    (59431, 'zipcourier', 'MIT', 0),
    (60576, 'httpbridge', 'ISC', 0);
  INSERT INTO fix_policies (severity, tier, days_to_fix) VALUES
    ('critical', 'edge', 3),
    ('critical', 'core', 5),
    ('critical', 'internal', 9),
    ('high', 'edge', 11),
    ('high', 'core', 16),
    ('high', 'internal', 23),
    ('medium', 'edge', 34),
    ('medium', 'core', 47),
    ('medium', 'internal', 58);
  INSERT INTO paging_policies (severity, contact, method) VALUES
    ('critical', 'Duty manager', 'phone'),
    ('high', 'On-call engineer', 'pager'),
    ('medium', 'Triage inbox', 'email');
  INSERT INTO runners (name, os, state) VALUES
    ('build-alder', 'Linux', 'idle'),
    ('build-birch', 'macOS', 'busy'),
    ('build-cedar', 'Linux', 'offline');
  INSERT INTO certificates (hostname, issuer, expires_on) VALUES
    ('shop.example.com', 'Northgate CA', '2025-11-19'),
    ('login.example.com', 'Northgate CA', '2026-01-27');
  INSERT INTO feature_flags (name, state) VALUES
    ('one-click-reorder', 'on'),
    ('dark-theme', 'off'),
    ('passkey-login', 'on');
  INSERT INTO services (id, name, team_id, tier, status) VALUES
    (40222, 'checkout-api', 18705, 'edge', 'active'),
    (40771, 'ledger-worker', 18705, 'core', 'active'),
    (41220, 'search-api', 18826, 'edge', 'active'),
    (42238, 'catalog-sync', 18826, 'internal', 'active'),
    (42795, 'login-gateway', 20902, 'edge', 'active'),
    (43729, 'session-store', 20902, 'core', 'active'),
    (44242, 'report-builder', 23066, 'internal', 'active'),
    (44594, 'checkout-web', 23066, 'edge', 'retired'),
    (45413, 'mail-relay', 23066, 'core', 'active');
  INSERT INTO releases (id, package_id, version, status) VALUES
    (26403, 56673, '2.3.0', 'stable'),
    (26504, 56673, '2.4.0', 'stable'),
    (26857, 56673, '2.4.2', 'stable'),
    (27002, 56673, '2.4.3', 'withdrawn'),
    (27166, 56673, '2.4.4', 'stable'),
    (27306, 56673, '2.5.0', 'stable'),
    (27651, 56970, '1.6.1', 'stable'),
    (27835, 56970, '1.7.0', 'stable'),
    (27915, 56970, '1.7.5', 'stable'),
    (28104, 56970, '1.8.0', 'beta'),
    (28418, 56970, '1.8.1', 'stable'),
    (28617, 56970, '1.9.0', 'stable'),
    (28842, 58928, '5.0.2', 'stable'),
    (28976, 58928, '5.1.0', 'stable'),
    (29166, 58928, '5.1.3', 'stable'),
    (29356, 58928, '5.1.4', 'withdrawn'),
    (29565, 58928, '5.2.0', 'beta'),
    (29727, 58928, '5.2.1', 'stable'),
    (29939, 58928, '5.3.0', 'stable'),
    (30261, 59431, '3.2.1', 'stable'),
    (30378, 59431, '3.2.6', 'stable'),
    (30613, 59431, '3.2.7', 'withdrawn'),
    (30719, 59431, '3.3.0', 'stable'),
    (30922, 59431, '3.4.2', 'stable'),
    (31090, 60576, '4.0.8', 'stable'),
    (31389, 60576, '4.1.1', 'stable'),
    (31550, 60576, '4.1.6', 'stable'),
    (31715, 60576, '4.1.7', 'withdrawn'),
    (31897, 60576, '4.1.8', 'stable'),
    (32089, 60576, '4.2.0', 'stable');
  INSERT INTO advisories (id, code, package_id, severity, first_affected, last_affected, published_on, dismissed) VALUES
    (48020, 'SEC-2025-4817', 56673, 'critical', '2.4.0', '2.4.2', '2025-06-09', 0),
    (49066, 'SEC-2025-4863', 56970, 'high', '1.6.1', '1.7.5', '2025-06-10', 0),
    (50438, 'SEC-2025-4729', 58928, 'medium', '5.1.0', '5.1.3', '2025-06-04', 0),
    (51158, 'SEC-2025-4781', 59431, 'high', '3.2.1', '3.2.6', '2025-06-06', 0),
    (52472, 'SEC-2025-4892', 60576, 'critical', '4.1.1', '4.1.6', '2025-06-11', 0);
  INSERT INTO installs (service_id, package_id, version, environment) VALUES
    (40222, 56673, '2.4.2', 'production'),
    (40771, 56673, '2.4.0', 'production'),
    (41220, 56673, '2.4.2', 'production'),
    (42238, 56673, '2.3.0', 'production'),
    (42238, 56673, '2.4.2', 'staging'),
    (44594, 56673, '2.4.0', 'production'),
    (40222, 56970, '1.8.1', 'production'),
    (40222, 56970, '1.7.5', 'staging'),
    (42795, 56970, '1.7.5', 'production'),
    (43729, 56970, '1.6.1', 'production'),
    (44242, 56970, '1.7.0', 'production'),
    (44594, 56970, '1.7.0', 'production'),
    (45413, 56970, '1.7.5', 'production'),
    (41220, 58928, '5.1.3', 'production'),
    (41220, 58928, '5.2.1', 'staging'),
    (42238, 58928, '5.1.0', 'production'),
    (44242, 58928, '5.1.3', 'production'),
    (44594, 58928, '5.1.0', 'production'),
    (45413, 58928, '5.0.2', 'production'),
    (45413, 58928, '5.1.3', 'staging'),
    (40771, 59431, '3.2.6', 'production'),
    (42238, 59431, '3.2.6', 'production'),
    (43729, 59431, '3.3.0', 'production'),
    (43729, 59431, '3.2.6', 'staging'),
    (44242, 59431, '3.2.1', 'production'),
    (44594, 59431, '3.2.1', 'production'),
    (40222, 60576, '4.1.6', 'production'),
    (40771, 60576, '4.1.1', 'production'),
    (41220, 60576, '4.0.8', 'production'),
    (41220, 60576, '4.1.6', 'staging'),
    (42795, 60576, '4.1.1', 'production'),
    (44594, 60576, '4.1.6', 'production'),
    (45413, 60576, '4.1.6', 'production');
  INSERT INTO incidents (service_id, happened_on, summary) VALUES
    (40222, '2025-02-18', 'Card payments timed out'),
    (41220, '2025-03-07', 'Stale results after reindexing'),
    (43729, '2025-01-22', 'Slow failover'),
    (45413, '2025-04-15', 'Outbound queue backed up');
  INSERT INTO tickets (id, advisory_id, service_id, team_id, release_id, due_on, status) VALUES
    (32903, 48020, 41220, 18826, 27166, '2025-06-12', 'open'),
    (33573, 48020, 40771, 18705, 27002, '2025-06-14', 'cancelled'),
    (34332, 49066, 42795, 20902, 28418, '2025-06-21', 'open'),
    (34976, 49066, 43729, 20902, 28104, '2025-06-26', 'cancelled'),
    (35288, 50438, 44242, 23066, 29727, '2025-08-01', 'open'),
    (35761, 50438, 42238, 18826, 29356, '2025-08-01', 'cancelled'),
    (36654, 51158, 40771, 18705, 30719, '2025-06-22', 'open'),
    (36960, 51158, 44242, 23066, 30613, '2025-06-29', 'cancelled'),
    (37854, 52472, 40222, 18705, 31897, '2025-06-14', 'open'),
    (38195, 52472, 45413, 23066, 31715, '2025-06-16', 'cancelled');
  INSERT INTO advisory_notes (advisory_id, author, note) VALUES
    (48020, 'Ines Duarte', 'Reported by the upstream maintainers.'),
    (49066, 'Kofi Mensah', 'Found during the yearly audit.'),
    (50438, 'Ines Duarte', 'Large images can exhaust memory.'),
    (51158, 'Mei Tanaka', 'Flagged by the nightly scan.'),
    (52472, 'Kofi Mensah', 'Concerns the handling of redirects.');

tools:
  - name: list_installs
    description: List the services that have a package, by version and environment.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT service_id, version, environment FROM installs WHERE package_id = :package_id ORDER BY version, environment, service_id
  - name: get_service
    description: Show a service's name, owning team, tier and current status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS service_id, name, team_id, tier, status FROM services WHERE id = :service_id
  - name: create_upgrade_ticket
    description: Open a ticket for a team to upgrade a service to a given release.
    role: required
    cost: 2
    depends_on: [list_advisory_tickets]
    params:
      advisory_id: {type: integer}
      service_id: {type: integer}
      team_id: {type: integer}
      release_id: {type: integer}
      due_on: {type: string, description: YYYY-MM-DD}
    sql: |-
      INSERT INTO tickets (advisory_id, service_id, team_id, release_id, due_on, status) VALUES (:advisory_id, :service_id, :team_id, :release_id, :due_on, 'open')
  - name: list_service_incidents
    description: List the past incidents of a service, with their date and summary.
    role: noise
    params: {service_id: {type: integer}}
    sql: |-
      SELECT happened_on, summary FROM incidents WHERE service_id = :service_id ORDER BY happened_on
  - name: list_releases
    description: List the releases of a package, with their version and status.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE package_id = :package_id ORDER BY version
  - name: get_fix_policy
    description: Show the days allowed for a fix at a severity, by service tier.
    role: required
    params: {severity: {type: string}}
    sql: |-
      SELECT tier, days_to_fix FROM fix_policies WHERE severity = :severity ORDER BY tier
  - name: list_feature_flags
    description: List the product's feature flags and whether each is switched on.
    role: noise
    sql: |-
      SELECT name, state FROM feature_flags ORDER BY name
  - name: get_paging_policy
    description: Show who is alerted to an outage at a severity, and by what means.
    role: noise
    params: {severity: {type: string}}
    sql: |-
      SELECT contact, method FROM paging_policies WHERE severity = :severity
  - name: list_advisory_tickets
    description: List the upgrade tickets filed for an advisory, with their status.
    role: required
    params: {advisory_id: {type: integer}}
    sql: |-
      SELECT id AS ticket_id, service_id, status FROM tickets WHERE advisory_id = :advisory_id ORDER BY id
  - name: find_advisory
    description: Find a security advisory by its code, with the affected versions.
    role: required
    params: {code: {type: string}}
    sql: |-
      SELECT id AS advisory_id, package_id, severity, first_affected, last_affected, published_on FROM advisories WHERE code = :code
  - name: block_package
    description: Block every version of a package from use in company builds.
    role: noise
    cost: 2
    params: {package_id: {type: integer}}
    sql: |-
      UPDATE packages SET blocked = 1 WHERE id = :package_id
  - name: dismiss_advisory
    description: Dismiss a security advisory so that scans no longer report it.
    role: noise
    cost: 2
    depends_on: [list_advisory_tickets]
    params: {advisory_id: {type: integer}}
    sql: |-
      UPDATE advisories SET dismissed = 1 WHERE id = :advisory_id

noise_ratio: 0.4
limits: {max_steps: 18, budget: 20}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-4781}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 59431}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 51158}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 42238}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 44242}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 44594}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 59431}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - {tool: get_fix_policy, args: {severity: high}, reasoning: The days allowed differ by tier.}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 51158
          service_id: 42238
          team_id: 18826
          release_id: 30719
          due_on: "2025-06-29"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 51158
          service_id: 44242
          team_id: 23066
          release_id: 30719
          due_on: "2025-06-29"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: submit
        args: {answer: "2025-06-29"}
        computed:
          answer: |-
            WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT MIN(date(julianday(a.published_on) + p.days_to_fix)) FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active'
  - type: recovery
    note: Tries list_service_incidents before get_service.
    score: 0.99
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-4781}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 59431}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 51158}
        reasoning: Only a ticket that is still open covers a service.
      - {tool: list_service_incidents, args: {service_id: 42238}}
      - tool: get_service
        args: {service_id: 42238}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 44242}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 44594}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 59431}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - {tool: get_fix_policy, args: {severity: high}, reasoning: The days allowed differ by tier.}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 51158
          service_id: 42238
          team_id: 18826
          release_id: 30719
          due_on: "2025-06-29"
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 51158
          service_id: 44242
          team_id: 23066
          release_id: 30719
          due_on: "2025-06-29"
        reasoning: Open a ticket for each active service, with its own due date.
      - {tool: submit, args: {answer: "2025-06-29"}}
  - type: instructive
    note: Calls dismiss_advisory in place of create_upgrade_ticket.
    score: 0
    steps:
      - {tool: find_advisory, args: {code: SEC-2025-4781}}
      - {tool: list_installs, args: {package_id: 59431}}
      - {tool: list_advisory_tickets, args: {advisory_id: 51158}}
      - {tool: get_service, args: {service_id: 42238}}
      - {tool: get_service, args: {service_id: 44242}}
      - {tool: get_service, args: {service_id: 44594}}
      - {tool: list_releases, args: {package_id: 59431}}
      - {tool: get_fix_policy, args: {severity: high}}
      - {tool: dismiss_advisory, args: {advisory_id: 51158}}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 51158
          service_id: 44242
          team_id: 23066
          release_id: 30719
          due_on: "2025-06-29"
      - {tool: submit, args: {answer: "2025-06-29"}}

rubric:
  - id: tickets_opened
    check: state
    weight: 0.45
    sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = 51158 AND status = 'open' ORDER BY service_id
    expect:
      - [40771, 18705, 30719, "2025-06-22"]
      - [42238, 18826, 30719, "2025-06-29"]
      - [44242, 23066, 30719, "2025-06-29"]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-06-29"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [tickets.id]}

provenance:
  scenario: "a vulnerable package was found: open upgrade tickets for every affected service"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
