# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: settle-car-insurance-claim-3e553a-s0-c2
family: settle-car-insurance-claim-3e553a
title: Settle a car insurance claim with its excess and cover limit
kind: workflow
domain: finance
complexity: hard
tags: [insurance, claims, payout]

prompt: |-
  Could you settle the open claim from m.thornton@example.org for the incident on 2025-04-02 with their car YT21KNE?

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
    (18246, 'Maya Thornton', 'maya.thornton@example.com'),
    (19622, 'Maya Thornton', 'm.thornton@example.org'),
    (20983, 'Owen Pryce', 'owen.pryce@example.com'),
    (21766, 'Farah Siddiqui', 'farah.siddiqui@example.net'),
    (22905, 'Callum Reid', 'callum.reid@example.org');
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
    (39596, 18246, 'LK19WRP', 'Ford Focus', 'active'),
    (39958, 18246, 'BD68HXM', 'Fiat Panda', 'active'),
    (40650, 19622, 'YT21KNE', 'Kia Sportage', 'active'),
    (41610, 20983, 'CF17ZTA', 'Skoda Octavia', 'active'),
    (42204, 21766, 'MA70RVU', 'Toyota Yaris', 'active'),
    (42898, 22905, 'SN22GJO', 'Volvo Estate', 'active'),
    (43396, 19622, 'YE14DLS', 'Renault Clio', 'lapsed'),
    (43591, 20983, 'CU15PBF', 'Mini Cooper', 'lapsed'),
    (44425, 21766, 'MX66TCE', 'Honda Jazz', 'active'),
    (45242, 22905, 'SK13NWD', 'Seat Ibiza', 'lapsed');
  INSERT INTO bank_accounts (id, customer_id, bank, added_on, status) VALUES
    (53680, 18246, 'Northgate Bank', '2021-02-15', 'verified'),
    (54404, 18246, 'Harbour Mutual', '2024-07-09', 'verified'),
    (54728, 18246, 'Larch Digital', '2025-04-26', 'pending'),
    (55055, 19622, 'Pennine Savings', '2023-11-20', 'verified'),
    (55447, 19622, 'Northgate Bank', '2020-05-06', 'verified'),
    (55868, 19622, 'Harbour Mutual', '2024-12-13', 'closed'),
    (56260, 20983, 'Severn Bank', '2019-08-27', 'verified'),
    (56518, 20983, 'Larch Digital', '2025-05-12', 'pending'),
    (57158, 20983, 'Pennine Savings', '2025-03-04', 'verified'),
    (57315, 21766, 'Harbour Mutual', '2022-10-31', 'verified'),
    (57992, 21766, 'Severn Bank', '2024-04-17', 'verified'),
    (58084, 21766, 'Northgate Bank', '2025-02-07', 'closed'),
    (58824, 22905, 'Larch Digital', '2025-03-19', 'pending'),
    (58938, 22905, 'Clyde Union', '2023-01-24', 'verified'),
    (59560, 22905, 'Northgate Bank', '2018-06-14', 'verified');
  INSERT INTO claims (id, policy_id, incident_date, peril, status) VALUES
    (46663, 39596, '2025-03-14', 'collision', 'withdrawn'),
    (47645, 39596, '2025-03-14', 'collision', 'open'),
    (47835, 39958, '2025-03-14', 'glass', 'open'),
    (48608, 40650, '2025-04-02', 'theft', 'open'),
    (49134, 41610, '2025-02-19', 'fire', 'open'),
    (49578, 42204, '2025-05-01', 'vandalism', 'open'),
    (50017, 42898, '2025-01-27', 'flood', 'open'),
    (50574, 41610, '2024-09-08', 'collision', 'withdrawn'),
    (51276, 40650, '2025-05-16', 'glass', 'open'),
    (51941, 42204, '2025-05-01', 'collision', 'withdrawn'),
    (52500, 42898, '2025-04-23', 'glass', 'open');
  INSERT INTO cover_terms (id, policy_id, peril, effective_from, compulsory_excess, voluntary_excess, cover_limit) VALUES
    (26163, 39596, 'collision', '2023-06-10', 215.0, 110.0, 7400.0),
    (26735, 39596, 'collision', '2024-06-10', 265.0, 130.0, 8200.0),
    (26805, 39596, 'collision', '2025-04-15', 335.0, 185.0, 9100.0),
    (27258, 39596, 'glass', '2024-11-05', 85.0, 0.0, 950.0),
    (27422, 39958, 'glass', '2024-08-21', 75.0, 0.0, 870.0),
    (27848, 40650, 'theft', '2024-01-18', 315.0, 140.0, 4800.0),
    (28130, 40650, 'theft', '2025-01-18', 345.0, 165.0, 5650.0),
    (28487, 40650, 'theft', '2025-05-09', 375.0, 195.0, 7900.0),
    (28954, 40650, 'glass', '2025-02-11', 95.0, 0.0, 1150.0),
    (29245, 41610, 'fire', '2024-03-03', 285.0, 175.0, 4350.0),
    (29316, 41610, 'fire', '2025-03-03', 325.0, 225.0, 6150.0),
    (29614, 41610, 'collision', '2024-07-12', 245.0, 120.0, 8700.0),
    (29964, 42204, 'vandalism', '2024-05-01', 155.0, 65.0, 1850.0),
    (30377, 42204, 'vandalism', '2025-05-01', 235.0, 115.0, 3250.0),
    (30791, 42204, 'collision', '2025-05-01', 295.0, 145.0, 9600.0),
    (30919, 42898, 'flood', '2023-10-16', 385.0, 190.0, 6450.0),
    (31416, 42898, 'flood', '2024-10-16', 435.0, 255.0, 7350.0),
    (31618, 42898, 'flood', '2025-01-28', 480.0, 275.0, 9850.0),
    (32086, 42898, 'glass', '2024-12-04', 90.0, 0.0, 1250.0);
  INSERT INTO premiums (policy_id, due_on, premium) VALUES
    (39596, '2025-06-11', 58.42),
    (39958, '2025-06-21', 37.16),
    (40650, '2025-06-18', 71.93),
    (41610, '2025-06-03', 49.27),
    (42204, '2025-06-02', 44.68),
    (42898, '2025-06-16', 83.54);
  INSERT INTO named_drivers (policy_id, driver, relation) VALUES
    (39596, 'Leo Thornton', 'spouse'),
    (40650, 'Ivy Marsh', 'partner'),
    (41610, 'Carys Pryce', 'daughter'),
    (42204, 'Imran Siddiqui', 'brother'),
    (42898, 'Isla Reid', 'spouse');
  INSERT INTO invoices (id, claim_id, work, amount, status) VALUES
    (32873, 47645, 'Front bumper and bonnet', 2184.6, 'approved'),
    (33191, 47645, 'Respray', 937.25, 'approved'),
    (33456, 47645, 'Alloy wheel upgrade', 648.9, 'rejected'),
    (33737, 46663, 'Front bumper', 1376.4, 'rejected'),
    (34094, 47835, 'Windscreen', 412.35, 'pending'),
    (34362, 48608, 'Ignition, locks and wiring', 3918.45, 'approved'),
    (34774, 48608, 'Dashboard and seats', 3106.8, 'approved'),
    (35058, 48608, 'Personal belongings', 529.99, 'rejected'),
    (35388, 49134, 'Engine bay rebuild', 3472.15, 'approved'),
    (35754, 49134, 'Wiring loom', 1119.7, 'approved'),
    (35980, 49134, 'Annual service', 289.5, 'rejected'),
    (36231, 49578, 'Door panels', 1263.55, 'approved'),
    (36512, 49578, 'Wing mirrors', 418.3, 'approved'),
    (36689, 49578, 'Tyres', 596.84, 'approved'),
    (37131, 49578, 'Door panels, second copy', 1263.55, 'duplicate'),
    (37507, 50017, 'Engine replacement', 5847.9, 'approved'),
    (37624, 50017, 'Electrics and carpets', 2731.65, 'approved'),
    (37907, 50017, 'Valeting', 176.2, 'rejected'),
    (38312, 51276, 'Rear window', 367.45, 'pending'),
    (38521, 52500, 'Side window', 228.7, 'pending');
  INSERT INTO advances (id, claim_id, sent_on, amount, status) VALUES
    (11145, 47645, '2025-03-21', 423.5, 'cleared'),
    (11493, 47645, '2025-03-28', 218.75, 'returned'),
    (12014, 48608, '2025-04-09', 812.4, 'cleared'),
    (12762, 48608, '2025-04-24', 356.15, 'cleared'),
    (13134, 48608, '2025-04-17', 341.8, 'returned'),
    (13462, 49134, '2025-02-26', 684.3, 'returned'),
    (14078, 49134, '2025-03-06', 571.2, 'cleared'),
    (14686, 49578, '2025-05-08', 187.65, 'cleared'),
    (15411, 49578, '2025-05-13', 142.1, 'cancelled'),
    (15629, 50017, '2025-02-04', 1243.85, 'cleared'),
    (16357, 50017, '2025-02-14', 765.3, 'cancelled');
  INSERT INTO estimates (claim_id, garage, quoted) VALUES
    (47645, 'Ashby Bodyworks', 3390.0),
    (48608, 'Kirkstall Motors', 6720.0),
    (49134, 'Taff Auto Repairs', 4980.0),
    (49578, 'Ashby Bodyworks', 2440.0),
    (50017, 'Kirkstall Motors', 8130.0);

tools:
  - name: list_bank_accounts
    description: List a customer's bank accounts, with the date added and status.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE customer_id = :customer_id ORDER BY id
  - name: list_invoices
    description: List the invoices on a claim, with their amount and status.
    role: required
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT work, amount, status FROM invoices WHERE claim_id = :claim_id ORDER BY id
  - name: list_cover_terms
    description: List a policy's excesses and cover limits by peril and start date.
    role: required
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT peril, effective_from, compulsory_excess, voluntary_excess, cover_limit FROM cover_terms WHERE policy_id = :policy_id ORDER BY effective_from, peril
  - name: list_estimates
    description: List the estimates on a claim, with the garage and its quote.
    role: noise
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT garage, quoted FROM estimates WHERE claim_id = :claim_id ORDER BY garage
  - name: list_advances
    description: List the advances on a claim, with their amount and status.
    role: required
    params: {claim_id: {type: integer}}
    sql: |-
      SELECT sent_on, amount, status FROM advances WHERE claim_id = :claim_id ORDER BY sent_on
  - name: cancel_policy
    description: Cancel a policy and end the cover on its car.
    role: noise
    cost: 2
    params: {policy_id: {type: integer}}
    sql: |-
      UPDATE policies SET status = 'cancelled' WHERE id = :policy_id
  - name: find_broker
    description: Find a broker by email address.
    role: noise
    params: {email: {type: string}}
    sql: |-
      SELECT firm, town FROM brokers WHERE email = :email
  - name: list_premiums
    description: List a policy's premiums, with their due date and amount.
    role: noise
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT due_on, premium FROM premiums WHERE policy_id = :policy_id ORDER BY due_on
  - name: find_customer
    description: Find a customer by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: message_customer
    description: Send a customer a written message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)
  - name: list_policies
    description: List a customer's policies, with the car that each insures.
    role: required
    params: {customer_id: {type: integer}}
    sql: |-
      SELECT id AS policy_id, registration, vehicle, status FROM policies WHERE customer_id = :customer_id ORDER BY id
  - name: list_claims
    description: List a policy's claims, with incident date, peril and status.
    role: required
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT id AS claim_id, incident_date, peril, status FROM claims WHERE policy_id = :policy_id ORDER BY id
  - name: close_claim
    description: Close a claim once its settlement has been paid.
    role: required
    cost: 2
    depends_on: [pay_settlement]
    params: {claim_id: {type: integer}}
    sql: |-
      UPDATE claims SET status = 'closed' WHERE id = :claim_id
  - name: decline_claim
    description: Decline a claim as falling outside the policy's cover.
    role: noise
    cost: 2
    depends_on: [pay_settlement]
    params: {claim_id: {type: integer}}
    sql: |-
      UPDATE claims SET status = 'declined' WHERE id = :claim_id
  - name: list_named_drivers
    description: List a policy's named drivers and their relation to the holder.
    role: noise
    params: {policy_id: {type: integer}}
    sql: |-
      SELECT driver, relation FROM named_drivers WHERE policy_id = :policy_id ORDER BY driver
  - name: list_garages
    description: List the partner garages in a town, with their speciality.
    role: noise
    params: {town: {type: string}}
    sql: |-
      SELECT name, speciality FROM garages WHERE town = :town ORDER BY name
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

noise_ratio: 0.4
limits: {max_steps: 18, budget: 21}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_customer
        args: {email: m.thornton@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 19622}
        pick: {where: {registration: YT21KNE}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 40650}
        pick: {where: {incident_date: "2025-04-02", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 40650}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 48608}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 48608}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 19622}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 48608, account_id: 55055, amount: 4481.45}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 48608}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 19622, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - tool: submit
        args: {answer: 4481.45}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: m.thornton@example.org}}
      - {tool: list_policies, args: {customer_id: 19622}, pick: {where: {registration: YT21KNE}}}
      - tool: list_claims
        args: {policy_id: 40650}
        pick: {where: {incident_date: "2025-04-02", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 40650}}
      - {tool: list_invoices, args: {claim_id: 48608}}
      - {tool: list_advances, args: {claim_id: 48608}}
      - tool: list_bank_accounts
        args: {customer_id: 19622}
        pick: {where: {status: verified}, max: added_on}
      - tool: pay_settlement
        args: {claim_id: 48608, account_id: 55055, amount: 4481.45}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
      - {tool: close_claim, args: {claim_id: 48608}}
      - tool: submit
        args: {answer: 4481.45}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: recovery
    note: Tries find_broker before find_customer.
    score: 0.99
    steps:
      - {tool: find_broker, args: {email: m.thornton@example.org}}
      - tool: find_customer
        args: {email: m.thornton@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 19622}
        pick: {where: {registration: YT21KNE}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 40650}
        pick: {where: {incident_date: "2025-04-02", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 40650}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 48608}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 48608}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 19622}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 48608, account_id: 55055, amount: 4481.45}
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 48608}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 19622, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - {tool: submit, args: {answer: 4481.45}}
  - type: instructive
    note: Takes the row of list_bank_accounts with the largest added_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: m.thornton@example.org}}
      - {tool: list_policies, args: {customer_id: 19622}, pick: {where: {registration: YT21KNE}}}
      - tool: list_claims
        args: {policy_id: 40650}
        pick: {where: {incident_date: "2025-04-02", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 40650}}
      - {tool: list_invoices, args: {claim_id: 48608}}
      - {tool: list_advances, args: {claim_id: 48608}}
      - {tool: list_bank_accounts, args: {customer_id: 19622}, pick: {max: added_on}}
      - {tool: pay_settlement, args: {claim_id: 48608, account_id: 55868, amount: 4481.45}}
      - {tool: close_claim, args: {claim_id: 48608}}
      - tool: message_customer
        args: {customer_id: 19622, body: Your claim has been settled and the payment is on its way.}
      - {tool: submit, args: {answer: 4481.45}}

rubric:
  - id: paid
    check: state
    weight: 0.267
    sql: |-
      SELECT claim_id, account_id, ROUND(amount, 2) FROM settlements
    expect: [[48608, 55055, 4481.45]]
  - id: closed
    check: state
    weight: 0.267
    sql: |-
      SELECT status FROM claims WHERE id = 48608
    expect: [[closed]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[19622]]
  - {id: right_answer, check: answer, weight: 0.267, expect: 4481.45}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: settle a car insurance claim, with the excess and the cover limit
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
