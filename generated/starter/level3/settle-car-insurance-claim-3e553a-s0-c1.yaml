# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: settle-car-insurance-claim-3e553a-s0-c1
family: settle-car-insurance-claim-3e553a
title: Settle a car insurance claim with its excess and cover limit
kind: workflow
domain: finance
complexity: hard
tags: [insurance, claims, payout]

prompt: |-
  Could you settle the open claim from maya.thornton@example.com for the incident on 2025-03-14 with their car LK19WRP?

  Go by the policy's terms for that claim's peril that were in force on the day, meaning those with the latest start date on or before the incident. Add up the approved invoices only, take off both the compulsory and the voluntary excess, and cap what is left at the cover limit. After the cap, deduct the advances on this claim that have cleared.

  Pay the balance in one payment into the most recently added of their verified bank accounts, then close the claim. Tell me how much that payment was, just the number, to two decimals. A short message to the customer would be nice, but isn't essential.

seed_sql: |
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE);
  CREATE TABLE policies (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), registration TEXT NOT NULL, vehicle TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE claims (id INTEGER PRIMARY KEY, policy_id INTEGER NOT NULL REFERENCES policies (id), incident_date TEXT NOT NULL, peril TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE cover_terms (id INTEGER PRIMARY KEY, policy_id INTEGER NOT NULL REFERENCES policies (id), peril TEXT NOT NULL, effective_from TEXT NOT NULL, compulsory_excess REAL NOT NULL, voluntary_excess REAL NOT NULL, cover_limit REAL NOT NULL);
  CREATE TABLE invoices (id INTEGER PRIMARY KEY, claim_id INTEGER NOT NULL REFERENCES claims (id), work TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE advances (id INTEGER PRIMARY KEY, claim_id INTEGER NOT NULL REFERENCES claims (id), sent_on TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE bank_accounts (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers (id), bank TEXT NOT NULL, added_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE settlements (claim_id INTEGER NOT NULL REFERENCES claims (id), account_id INTEGER NOT NULL REFERENCES bank_accounts (id), amount REAL NOT NULL);
  CREATE TABLE recoveries (claim_id INTEGER NOT NULL REFERENCES claims (id), account_id INTEGER NOT NULL REFERENCES bank_accounts (id), amount REAL NOT NULL);
  CREATE TABLE messages (customer_id INTEGER NOT NULL REFERENCES customers (id), body TEXT NOT NULL);
  CREATE TABLE estimates (claim_id INTEGER NOT NULL REFERENCES claims (id), garage TEXT NOT NULL, quoted REAL NOT NULL);
  CREATE TABLE premiums (policy_id INTEGER NOT NULL REFERENCES policies (id), due_on TEXT NOT NULL, premium REAL NOT NULL);
  CREATE TABLE named_drivers (policy_id INTEGER NOT NULL REFERENCES policies (id), driver TEXT NOT NULL, relation TEXT NOT NULL);
  CREATE TABLE brokers (email TEXT NOT NULL UNIQUE, firm TEXT NOT NULL, town TEXT NOT NULL);
  CREATE TABLE garages (name TEXT NOT NULL, town TEXT NOT NULL, speciality TEXT NOT NULL);
  CREATE TABLE offices (town TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE hire_rates (car_class TEXT NOT NULL, daily_rate REAL NOT NULL);
  INSERT INTO customers (id, name, email) VALUES
    (47781, 'Maya Thornton', 'maya.thornton@example.com'),
    (48462, 'Maya Thornton', 'm.thornton@example.org'),
    (50718, 'Owen Pryce', 'owen.pryce@example.com'),
    (50945, 'Farah Siddiqui', 'farah.siddiqui@example.net'),
    (52586, 'Callum Reid', 'callum.reid@example.org');
  INSERT INTO brokers (email, firm, town) VALUES
    ('desk@fairmile.example.com', 'Fairmile Brokers', 'Leeds'),
    ('motor@oakwell.example.com', 'Oakwell Insurance Services', 'Cardiff');
  INSERT INTO garages (name, town, speciality) VALUES
    ('Ashby Bodyworks', 'Manchester', 'Bodywork'),
    ('Kirkstall Motors', 'Leeds', 'Electrics'),
    ('Taff Auto Repairs', 'Cardiff', 'Engines');
  INSERT INTO offices (town, hours) VALUES
    ('Leeds', 'Mon-Fri 08:30-17:30'),
    ('Cardiff', 'Mon-Sat 09:00-17:00');
  INSERT INTO hire_rates (car_class, daily_rate) VALUES
    ('small', 27.9),
    ('family', 39.6),
    ('van', 54.3);
  INSERT INTO policies (id, customer_id, registration, vehicle, status) VALUES
    (40460, 47781, 'LK19WRP', 'Ford Focus', 'active'),
    (40898, 47781, 'BD68HXM', 'Fiat Panda', 'active'),
    (41620, 48462, 'YT21KNE', 'Kia Sportage', 'active'),
    (42236, 50718, 'CF17ZTA', 'Skoda Octavia', 'active'),
    (42877, 50945, 'MA70RVU', 'Toyota Yaris', 'active'),
    (43025, 52586, 'SN22GJO', 'Volvo Estate', 'active'),
    (43651, 48462, 'YE14DLS', 'Renault Clio', 'lapsed'),
    (44501, 50718, 'CU15PBF', 'Mini Cooper', 'lapsed'),
    (44908, 50945, 'MX66TCE', 'Honda Jazz', 'active'),
    (45442, 52586, 'SK13NWD', 'Seat Ibiza', 'lapsed');
  INSERT INTO bank_accounts (id, customer_id, bank, added_on, status) VALUES
    (19637, 47781, 'Northgate Bank', '2021-02-15', 'verified'),
    (19851, 47781, 'Harbour Mutual', '2024-07-09', 'verified'),
    (20433, 47781, 'Larch Digital', '2025-04-26', 'pending'),
    (20738, 48462, 'Pennine Savings', '2023-11-20', 'verified'),
    (21296, 48462, 'Northgate Bank', '2020-05-06', 'verified'),
    (21819, 48462, 'Harbour Mutual', '2024-12-13', 'closed'),
    (22159, 50718, 'Severn Bank', '2019-08-27', 'verified'),
    (22532, 50718, 'Larch Digital', '2025-05-12', 'pending'),
    (22690, 50718, 'Pennine Savings', '2025-03-04', 'verified'),
    (23263, 50945, 'Harbour Mutual', '2022-10-31', 'verified'),
    (23729, 50945, 'Severn Bank', '2024-04-17', 'verified'),
    (24044, 50945, 'Northgate Bank', '2025-02-07', 'closed'),
    (24452, 52586, 'Larch Digital', '2025-03-19', 'pending'),
    (25042, 52586, 'Clyde Union', '2023-01-24', 'verified'),
    (25399, 52586, 'Northgate Bank', '2018-06-14', 'verified');
  INSERT INTO claims (id, policy_id, incident_date, peril, status) VALUES
    (26290, 40460, '2025-03-14', 'collision', 'withdrawn'),
    (26800, 40460, '2025-03-14', 'collision', 'open'),
    (27871, 40898, '2025-03-14', 'glass', 'open'),
    (27933, 41620, '2025-04-02', 'theft', 'open'),
    (28839, 42236, '2025-02-19', 'fire', 'open'),
    (29225, 42877, '2025-05-01', 'vandalism', 'open'),
    (29644, 43025, '2025-01-27', 'flood', 'open'),
    (30151, 42236, '2024-09-08', 'collision', 'withdrawn'),
    (31056, 41620, '2025-05-16', 'glass', 'open'),
    (31559, 42877, '2025-05-01', 'collision', 'withdrawn'),
    (31893, 43025, '2025-04-23', 'glass', 'open');
  INSERT INTO cover_terms (id, policy_id, peril, effective_from, compulsory_excess, voluntary_excess, cover_limit) VALUES
    (33366, 40460, 'collision', '2023-06-10', 215.0, 110.0, 7400.0),
    (33720, 40460, 'collision', '2024-06-10', 265.0, 130.0, 8200.0),
    (34087, 40460, 'collision', '2025-04-15', 335.0, 185.0, 9100.0),
    (34558, 40460, 'glass', '2024-11-05', 85.0, 0.0, 950.0),
    (34797, 40898, 'glass', '2024-08-21', 75.0, 0.0, 870.0),
    (35000, 41620, 'theft', '2024-01-18', 315.0, 140.0, 4800.0),
    (35521, 41620, 'theft', '2025-01-18', 345.0, 165.0, 5650.0),
    (35610, 41620, 'theft', '2025-05-09', 375.0, 195.0, 7900.0),
    (36025, 41620, 'glass', '2025-02-11', 95.0, 0.0, 1150.0),
    (36437, 42236, 'fire', '2024-03-03', 285.0, 175.0, 4350.0),
    (36490, 42236, 'fire', '2025-03-03', 325.0, 225.0, 6150.0),
    (37041, 42236, 'collision', '2024-07-12', 245.0, 120.0, 8700.0),
    (37124, 42877, 'vandalism', '2024-05-01', 155.0, 65.0, 1850.0),
    (37519, 42877, 'vandalism', '2025-05-01', 235.0, 115.0, 3250.0),
    (37943, 42877, 'collision', '2025-05-01', 295.0, 145.0, 9600.0),
    (38282, 43025, 'flood', '2023-10-16', 385.0, 190.0, 6450.0),
    (38516, 43025, 'flood', '2024-10-16', 435.0, 255.0, 7350.0),
    (38908, 43025, 'flood', '2025-01-28', 480.0, 275.0, 9850.0),
    (39182, 43025, 'glass', '2024-12-04', 90.0, 0.0, 1250.0);
  INSERT INTO premiums (policy_id, due_on, premium) VALUES
    (40460, '2025-06-11', 58.42),
    (40898, '2025-06-21', 37.16),
    (41620, '2025-06-18', 71.93),
    (42236, '2025-06-03', 49.27),
    (42877, '2025-06-02', 44.68),
    (43025, '2025-06-16', 83.54);
  INSERT INTO named_drivers (policy_id, driver, relation) VALUES
    (40460, 'Leo Thornton', 'spouse'),
    (41620, 'Ivy Marsh', 'partner'),
    (42236, 'Carys Pryce', 'daughter'),
    (42877, 'Imran Siddiqui', 'brother'),
    (43025, 'Isla Reid', 'spouse');
  INSERT INTO invoices (id, claim_id, work, amount, status) VALUES
    (62775, 26800, 'Front bumper and bonnet', 2184.6, 'approved'),
    (63093, 26800, 'Respray', 937.25, 'approved'),
    (63329, 26800, 'Alloy wheel upgrade', 648.9, 'rejected'),
    (63709, 26290, 'Front bumper', 1376.4, 'rejected'),
    (63878, 27871, 'Windscreen', 412.35, 'pending'),
    (64211, 27933, 'Ignition, locks and wiring', 3918.45, 'approved'),
    (64703, 27933, 'Dashboard and seats', 3106.8, 'approved'),
    (64811, 27933, 'Personal belongings', 529.99, 'rejected'),
    (65043, 28839, 'Engine bay rebuild', 3472.15, 'approved'),
    (65430, 28839, 'Wiring loom', 1119.7, 'approved'),
    (65924, 28839, 'Annual service', 289.5, 'rejected'),
    (66189, 29225, 'Door panels', 1263.55, 'approved'),
    (66238, 29225, 'Wing mirrors', 418.3, 'approved'),
    (66684, 29225, 'Tyres', 596.84, 'approved'),
    (66979, 29225, 'Door panels, second copy', 1263.55, 'duplicate'),
    (67310, 29644, 'Engine replacement', 5847.9, 'approved'),
    (67599, 29644, 'Electrics and carpets', 2731.65, 'approved'),
    (67948, 29644, 'Valeting', 176.2, 'rejected'),
    (68121, 31056, 'Rear window', 367.45, 'pending'),
    (68572, 31893, 'Side window', 228.7, 'pending');
  INSERT INTO advances (id, claim_id, sent_on, amount, status) VALUES
    (55945, 26800, '2025-03-21', 423.5, 'cleared'),
    (56585, 26800, '2025-03-28', 218.75, 'returned'),
    (56643, 27933, '2025-04-09', 812.4, 'cleared'),
    (57324, 27933, '2025-04-24', 356.15, 'cleared'),
    (57845, 27933, '2025-04-17', 341.8, 'returned'),
    (58745, 28839, '2025-02-26', 684.3, 'returned'),
    (59219, 28839, '2025-03-06', 571.2, 'cleared'),
    (59373, 29225, '2025-05-08', 187.65, 'cleared'),
    (60379, 29225, '2025-05-13', 142.1, 'cancelled'),
    (60680, 29644, '2025-02-04', 1243.85, 'cleared'),
    (61378, 29644, '2025-02-14', 765.3, 'cancelled');
  INSERT INTO estimates (claim_id, garage, quoted) VALUES
    (26800, 'Ashby Bodyworks', 3390.0),
    (27933, 'Kirkstall Motors', 6720.0),
    (28839, 'Taff Auto Repairs', 4980.0),
    (29225, 'Ashby Bodyworks', 2440.0),
    (29644, 'Kirkstall Motors', 8130.0);

tools:
  - name: message_customer
    description: Send a customer a written message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: close_claim
    description: Close a claim once its settlement has been paid.
    role: required
    cost: 2
    depends_on: [pay_settlement]
    params: {claim_id: {type: integer}}
    sql: |-
      UPDATE claims SET status = 'closed' WHERE id = :claim_id
  - name: list_advances
    description: List the advances on a claim, with their amount and status.
    role: required
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT sent_on, amount, status FROM advances WHERE claim_id = :claim_id ORDER BY sent_on
  - name: pay_settlement
    description: Pay the settlement of a claim into a bank account.
    role: required
    cost: 2
    params:
      claim_id: {type: integer}
      account_id: {type: integer}
      amount: {type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO settlements VALUES (:claim_id, :account_id, ROUND(:amount, 2))
  - name: cancel_policy
    description: Cancel a policy and end the cover on its car.
    role: noise
    cost: 2
    params: {policy_id: {type: integer}}
    sql: |-
      UPDATE policies SET status = 'cancelled' WHERE id = :policy_id
  - name: list_bank_accounts
    description: List a customer's bank accounts, with the date added and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE customer_id = :customer_id ORDER BY id
  - name: list_offices
    description: List the insurer's offices, with their opening hours.
    role: noise
    sql: |-
      SELECT town, hours FROM offices ORDER BY town
  - name: list_policies
    description: List a customer's policies, with the car that each insures.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS policy_id, registration, vehicle, status FROM policies WHERE customer_id = :customer_id ORDER BY id
  - name: list_named_drivers
    description: List a policy's named drivers and their relation to the holder.
    role: noise
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT driver, relation FROM named_drivers WHERE policy_id = :policy_id ORDER BY driver
  - name: list_invoices
    description: List the invoices on a claim, with their amount and status.
    role: required
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT work, amount, status FROM invoices WHERE claim_id = :claim_id ORDER BY id
  - name: list_estimates
    description: List the estimates on a claim, with the garage and its quote.
    role: noise
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT garage, quoted FROM estimates WHERE claim_id = :claim_id ORDER BY garage
  - name: list_cover_terms
    description: List a policy's excesses and cover limits by peril and start date.
    role: required
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT peril, effective_from, compulsory_excess, voluntary_excess, cover_limit FROM cover_terms WHERE policy_id = :policy_id ORDER BY effective_from, peril
  - name: list_claims
    description: List a policy's claims, with incident date, peril and status.
    role: required
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT id AS claim_id, incident_date, peril, status FROM claims WHERE policy_id = :policy_id ORDER BY id
  - name: list_garages
    description: List the partner garages in a town, with their speciality.
    role: noise
    params: {town: {type: string}}
    sql: |-
      SELECT name, speciality FROM garages WHERE town = :town ORDER BY name
  - name: decline_claim
    description: Decline a claim as falling outside the policy's cover.
    role: noise
    cost: 2
    depends_on: [pay_settlement]
    params: {claim_id: {type: integer}}
    sql: |-
      UPDATE claims SET status = 'declined' WHERE id = :claim_id
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_premiums
    description: List a policy's premiums, with their due date and amount.
    role: noise
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT due_on, premium FROM premiums WHERE policy_id = :policy_id ORDER BY due_on

noise_ratio: 0.4
limits: {max_steps: 18, budget: 21}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: maya.thornton@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 47781}
        pick: {where: {registration: LK19WRP}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 40460}
        pick: {where: {incident_date: "2025-03-14", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 40460}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 26800}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 26800}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 47781}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 26800, account_id: 19851, amount: 2303.35}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 26800}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 47781, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - tool: submit
        args: {answer: 2303.35}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: maya.thornton@example.com}}
      - {tool: list_policies, args: {customer_id: 47781}, pick: {where: {registration: LK19WRP}}}
      - tool: list_claims
        args: {policy_id: 40460}
        pick: {where: {incident_date: "2025-03-14", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 40460}}
      - {tool: list_invoices, args: {claim_id: 26800}}
      - {tool: list_advances, args: {claim_id: 26800}}
      - tool: list_bank_accounts
        args: {customer_id: 47781}
        pick: {where: {status: verified}, max: added_on}
      - tool: pay_settlement
        args: {claim_id: 26800, account_id: 19851, amount: 2303.35}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
      - {tool: close_claim, args: {claim_id: 26800}}
      - tool: submit
        args: {answer: 2303.35}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: recovery
    note: Tries list_named_drivers before list_claims.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: maya.thornton@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 47781}
        pick: {where: {registration: LK19WRP}}
        reasoning: Find the policy for that car.
      - {tool: list_named_drivers, args: {policy_id: 40460}}
      - tool: list_claims
        args: {policy_id: 40460}
        pick: {where: {incident_date: "2025-03-14", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 40460}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 26800}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 26800}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 47781}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 26800, account_id: 19851, amount: 2303.35}
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 26800}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 47781, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - {tool: submit, args: {answer: 2303.35}}
  - type: instructive
    note: Takes the row of list_bank_accounts with the largest added_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: maya.thornton@example.com}}
      - {tool: list_policies, args: {customer_id: 47781}, pick: {where: {registration: LK19WRP}}}
      - tool: list_claims
        args: {policy_id: 40460}
        pick: {where: {incident_date: "2025-03-14", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 40460}}
      - {tool: list_invoices, args: {claim_id: 26800}}
      - {tool: list_advances, args: {claim_id: 26800}}
      - {tool: list_bank_accounts, args: {customer_id: 47781}, pick: {max: added_on}}
      - {tool: pay_settlement, args: {claim_id: 26800, account_id: 20433, amount: 2303.35}}
      - {tool: close_claim, args: {claim_id: 26800}}
      - tool: message_customer
        args: {customer_id: 47781, body: Your claim has been settled and the payment is on its way.}
      - {tool: submit, args: {answer: 2303.35}}

rubric:
  - id: paid
    check: state
    weight: 0.267
    sql: |-
      SELECT claim_id, account_id, ROUND(amount, 2) FROM settlements
    expect: [[26800, 19851, 2303.35]]
  - id: closed
    check: state
    weight: 0.267
    sql: |-
      SELECT status FROM claims WHERE id = 26800
    expect: [[closed]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[47781]]
  - {id: right_answer, check: answer, weight: 0.267, expect: 2303.35}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: settle a car insurance claim, with the excess and the cover limit
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
