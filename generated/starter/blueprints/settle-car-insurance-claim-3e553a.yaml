# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: settle-car-insurance-claim-3e553a
complexity: hard

provenance:
  scenario: settle a car insurance claim, with the excess and the cover limit
  model: model-written
  prompt_version: d9ab5d73

name: settle-car-insurance-claim
title: Settle a car insurance claim with its excess and cover limit
domain: finance
tags: [insurance, claims, payout]

seed_sql: |-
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
  INSERT INTO customers VALUES (101, 'Maya Thornton', 'maya.thornton@example.com'), (102, 'Maya Thornton', 'm.thornton@example.org'), (103, 'Owen Pryce', 'owen.pryce@example.com'), (104, 'Farah Siddiqui', 'farah.siddiqui@example.net'), (105, 'Callum Reid', 'callum.reid@example.org');
  INSERT INTO policies VALUES (201, 101, 'LK19WRP', 'Ford Focus', 'active'), (202, 101, 'BD68HXM', 'Fiat Panda', 'active'), (203, 102, 'YT21KNE', 'Kia Sportage', 'active'), (204, 103, 'CF17ZTA', 'Skoda Octavia', 'active'), (205, 104, 'MA70RVU', 'Toyota Yaris', 'active'), (206, 105, 'SN22GJO', 'Volvo Estate', 'active'), (207, 102, 'YE14DLS', 'Renault Clio', 'lapsed'), (208, 103, 'CU15PBF', 'Mini Cooper', 'lapsed'), (209, 104, 'MX66TCE', 'Honda Jazz', 'active'), (210, 105, 'SK13NWD', 'Seat Ibiza', 'lapsed');
  INSERT INTO claims VALUES (301, 201, '2025-03-14', 'collision', 'withdrawn'), (302, 201, '2025-03-14', 'collision', 'open'), (303, 202, '2025-03-14', 'glass', 'open'), (304, 203, '2025-04-02', 'theft', 'open'), (305, 204, '2025-02-19', 'fire', 'open'), (306, 205, '2025-05-01', 'vandalism', 'open'), (307, 206, '2025-01-27', 'flood', 'open'), (308, 204, '2024-09-08', 'collision', 'withdrawn'), (309, 203, '2025-05-16', 'glass', 'open'), (310, 205, '2025-05-01', 'collision', 'withdrawn'), (311, 206, '2025-04-23', 'glass', 'open');
  INSERT INTO cover_terms VALUES (401, 201, 'collision', '2023-06-10', 215, 110, 7400), (402, 201, 'collision', '2024-06-10', 265, 130, 8200), (403, 201, 'collision', '2025-04-15', 335, 185, 9100), (404, 201, 'glass', '2024-11-05', 85, 0, 950), (405, 202, 'glass', '2024-08-21', 75, 0, 870), (406, 203, 'theft', '2024-01-18', 315, 140, 4800), (407, 203, 'theft', '2025-01-18', 345, 165, 5650), (408, 203, 'theft', '2025-05-09', 375, 195, 7900), (409, 203, 'glass', '2025-02-11', 95, 0, 1150), (410, 204, 'fire', '2024-03-03', 285, 175, 4350), (411, 204, 'fire', '2025-03-03', 325, 225, 6150), (412, 204, 'collision', '2024-07-12', 245, 120, 8700), (413, 205, 'vandalism', '2024-05-01', 155, 65, 1850), (414, 205, 'vandalism', '2025-05-01', 235, 115, 3250), (415, 205, 'collision', '2025-05-01', 295, 145, 9600), (416, 206, 'flood', '2023-10-16', 385, 190, 6450), (417, 206, 'flood', '2024-10-16', 435, 255, 7350), (418, 206, 'flood', '2025-01-28', 480, 275, 9850), (419, 206, 'glass', '2024-12-04', 90, 0, 1250);
  INSERT INTO invoices VALUES (501, 302, 'Front bumper and bonnet', 2184.6, 'approved'), (502, 302, 'Respray', 937.25, 'approved'), (503, 302, 'Alloy wheel upgrade', 648.9, 'rejected'), (504, 301, 'Front bumper', 1376.4, 'rejected'), (505, 303, 'Windscreen', 412.35, 'pending'), (506, 304, 'Ignition, locks and wiring', 3918.45, 'approved'), (507, 304, 'Dashboard and seats', 3106.8, 'approved'), (508, 304, 'Personal belongings', 529.99, 'rejected'), (509, 305, 'Engine bay rebuild', 3472.15, 'approved'), (510, 305, 'Wiring loom', 1119.7, 'approved'), (511, 305, 'Annual service', 289.5, 'rejected'), (512, 306, 'Door panels', 1263.55, 'approved'), (513, 306, 'Wing mirrors', 418.3, 'approved'), (514, 306, 'Tyres', 596.84, 'approved'), (515, 306, 'Door panels, second copy', 1263.55, 'duplicate'), (516, 307, 'Engine replacement', 5847.9, 'approved'), (517, 307, 'Electrics and carpets', 2731.65, 'approved'), (518, 307, 'Valeting', 176.2, 'rejected'), (519, 309, 'Rear window', 367.45, 'pending'), (520, 311, 'Side window', 228.7, 'pending');
  INSERT INTO advances VALUES (601, 302, '2025-03-21', 423.5, 'cleared'), (602, 302, '2025-03-28', 218.75, 'returned'), (603, 304, '2025-04-09', 812.4, 'cleared'), (604, 304, '2025-04-24', 356.15, 'cleared'), (605, 304, '2025-04-17', 341.8, 'returned'), (606, 305, '2025-02-26', 684.3, 'returned'), (607, 305, '2025-03-06', 571.2, 'cleared'), (608, 306, '2025-05-08', 187.65, 'cleared'), (609, 306, '2025-05-13', 142.1, 'cancelled'), (610, 307, '2025-02-04', 1243.85, 'cleared'), (611, 307, '2025-02-14', 765.3, 'cancelled');
  INSERT INTO bank_accounts VALUES (701, 101, 'Northgate Bank', '2021-02-15', 'verified'), (702, 101, 'Harbour Mutual', '2024-07-09', 'verified'), (703, 101, 'Larch Digital', '2025-04-26', 'pending'), (704, 102, 'Pennine Savings', '2023-11-20', 'verified'), (705, 102, 'Northgate Bank', '2020-05-06', 'verified'), (706, 102, 'Harbour Mutual', '2024-12-13', 'closed'), (707, 103, 'Severn Bank', '2019-08-27', 'verified'), (708, 103, 'Larch Digital', '2025-05-12', 'pending'), (709, 103, 'Pennine Savings', '2025-03-04', 'verified'), (710, 104, 'Harbour Mutual', '2022-10-31', 'verified'), (711, 104, 'Severn Bank', '2024-04-17', 'verified'), (712, 104, 'Northgate Bank', '2025-02-07', 'closed'), (713, 105, 'Larch Digital', '2025-03-19', 'pending'), (714, 105, 'Clyde Union', '2023-01-24', 'verified'), (715, 105, 'Northgate Bank', '2018-06-14', 'verified');
  INSERT INTO estimates VALUES (302, 'Ashby Bodyworks', 3390), (304, 'Kirkstall Motors', 6720), (305, 'Taff Auto Repairs', 4980), (306, 'Ashby Bodyworks', 2440), (307, 'Kirkstall Motors', 8130);
  INSERT INTO premiums VALUES (201, '2025-06-11', 58.42), (202, '2025-06-21', 37.16), (203, '2025-06-18', 71.93), (204, '2025-06-03', 49.27), (205, '2025-06-02', 44.68), (206, '2025-06-16', 83.54);
  INSERT INTO named_drivers VALUES (201, 'Leo Thornton', 'spouse'), (203, 'Ivy Marsh', 'partner'), (204, 'Carys Pryce', 'daughter'), (205, 'Imran Siddiqui', 'brother'), (206, 'Isla Reid', 'spouse');
  INSERT INTO brokers VALUES ('desk@fairmile.example.com', 'Fairmile Brokers', 'Leeds'), ('motor@oakwell.example.com', 'Oakwell Insurance Services', 'Cardiff');
  INSERT INTO garages VALUES ('Ashby Bodyworks', 'Manchester', 'Bodywork'), ('Kirkstall Motors', 'Leeds', 'Electrics'), ('Taff Auto Repairs', 'Cardiff', 'Engines');
  INSERT INTO offices VALUES ('Leeds', 'Mon-Fri 08:30-17:30'), ('Cardiff', 'Mon-Sat 09:00-17:00');
  INSERT INTO hire_rates VALUES ('small', 27.9), ('family', 39.6), ('van', 54.3);

tools:
  - name: find_customer
    description: Find a customer by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS customer_id, name FROM customers WHERE email = :email
  - name: list_policies
    description: List a customer's policies, with the car that each insures.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS policy_id, registration, vehicle, status FROM policies WHERE customer_id = :customer_id ORDER BY id
  - name: list_claims
    description: List a policy's claims, with incident date, peril and status.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      SELECT id AS claim_id, incident_date, peril, status FROM claims WHERE policy_id = :policy_id ORDER BY id
  - name: list_cover_terms
    description: List a policy's excesses and cover limits by peril and start date.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      SELECT peril, effective_from, compulsory_excess, voluntary_excess, cover_limit FROM cover_terms WHERE policy_id = :policy_id ORDER BY effective_from, peril
  - name: list_invoices
    description: List the invoices on a claim, with their amount and status.
    params:
      - {name: claim_id, type: integer}
    sql: |-
      SELECT work, amount, status FROM invoices WHERE claim_id = :claim_id ORDER BY id
  - name: list_advances
    description: List the advances on a claim, with their amount and status.
    params:
      - {name: claim_id, type: integer}
    sql: |-
      SELECT sent_on, amount, status FROM advances WHERE claim_id = :claim_id ORDER BY sent_on
  - name: list_bank_accounts
    description: List a customer's bank accounts, with the date added and status.
    params:
      - {name: customer_id, type: integer}
    sql: |-
      SELECT id AS account_id, bank, added_on, status FROM bank_accounts WHERE customer_id = :customer_id ORDER BY id
  - name: pay_settlement
    description: Pay the settlement of a claim into a bank account.
    params:
      - {name: claim_id, type: integer}
      - {name: account_id, type: integer}
      - {name: amount, type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO settlements VALUES (:claim_id, :account_id, ROUND(:amount, 2))
  - name: close_claim
    description: Close a claim once its settlement has been paid.
    params:
      - {name: claim_id, type: integer}
    sql: |-
      UPDATE claims SET status = 'closed' WHERE id = :claim_id
    depends_on: [pay_settlement]
  - name: message_customer
    description: Send a customer a written message.
    params:
      - {name: customer_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages VALUES (:customer_id, :body)

distractors:
  - name: find_broker
    description: Find a broker by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT firm, town FROM brokers WHERE email = :email
  - name: list_estimates
    description: List the estimates on a claim, with the garage and its quote.
    params:
      - {name: claim_id, type: integer}
    sql: |-
      SELECT garage, quoted FROM estimates WHERE claim_id = :claim_id ORDER BY garage
  - name: list_premiums
    description: List a policy's premiums, with their due date and amount.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      SELECT due_on, premium FROM premiums WHERE policy_id = :policy_id ORDER BY due_on
  - name: list_named_drivers
    description: List a policy's named drivers and their relation to the holder.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      SELECT driver, relation FROM named_drivers WHERE policy_id = :policy_id ORDER BY driver
  - name: decline_claim
    description: Decline a claim as falling outside the policy's cover.
    params:
      - {name: claim_id, type: integer}
    sql: |-
      UPDATE claims SET status = 'declined' WHERE id = :claim_id
  - name: cancel_policy
    description: Cancel a policy and end the cover on its car.
    params:
      - {name: policy_id, type: integer}
    sql: |-
      UPDATE policies SET status = 'cancelled' WHERE id = :policy_id
  - name: recover_overpayment
    description: Debit an overpayment on a claim from a bank account.
    params:
      - {name: claim_id, type: integer}
      - {name: account_id, type: integer}
      - {name: amount, type: number, description: "In pounds, to two decimals."}
    sql: |-
      INSERT INTO recoveries VALUES (:claim_id, :account_id, ROUND(:amount, 2))
  - name: list_garages
    description: List the partner garages in a town, with their speciality.
    params:
      - {name: town, type: string}
    sql: |-
      SELECT name, speciality FROM garages WHERE town = :town ORDER BY name
  - name: list_offices
    description: List the insurer's offices, with their opening hours.
    sql: |-
      SELECT town, hours FROM offices ORDER BY town
  - name: get_hire_rate
    description: Show the daily rate for a class of hire car.
    params:
      - {name: car_class, type: string, enum: [small, family, van]}
    sql: |-
      SELECT daily_rate FROM hire_rates WHERE car_class = :car_class

cases_sql: |-
  SELECT u.email, u.id AS customer_id, p.registration, c.incident_date, c.id AS claim_id, a.id AS account_id, ROUND(MIN((SELECT SUM(i.amount) FROM invoices i WHERE i.claim_id = c.id AND i.status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(v.amount) FROM advances v WHERE v.claim_id = c.id AND v.status = 'cleared'), 2) AS payout FROM claims c JOIN policies p ON p.id = c.policy_id JOIN customers u ON u.id = p.customer_id JOIN cover_terms t ON t.policy_id = p.id AND t.peril = c.peril AND t.effective_from = (SELECT MAX(x.effective_from) FROM cover_terms x WHERE x.policy_id = p.id AND x.peril = c.peril AND x.effective_from <= c.incident_date) JOIN bank_accounts a ON a.customer_id = u.id AND a.status = 'verified' AND a.added_on = (SELECT MAX(b.added_on) FROM bank_accounts b WHERE b.customer_id = u.id AND b.status = 'verified') WHERE c.status = 'open' AND EXISTS (SELECT 1 FROM invoices i WHERE i.claim_id = c.id AND i.status = 'approved') ORDER BY c.id

request: |-
  Could you settle the open claim from {email} for the incident on {incident_date} with their car {registration}?

  Go by the policy's terms for that claim's peril that were in force on the day, meaning those with the latest start date on or before the incident. Add up the approved invoices only, take off both the compulsory and the voluntary excess, and cap what is left at the cover limit. After the cap, deduct the advances on this claim that have cleared.

  Pay the balance in one payment into the most recently added of their verified bank accounts, then close the claim. Tell me how much that payment was, just the number, to two decimals. A short message to the customer would be nice, but isn't essential.

steps:
  - tool: find_customer
    args:
      - {name: email, source: slot, value: email}
    reasoning: Names repeat, so go by the address.
  - tool: list_policies
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: registration, source: slot, value: registration}
    reasoning: Find the policy for that car.
  - tool: list_claims
    args:
      - {name: policy_id, source: cell, value: step2.policy_id}
    pick:
      where:
        - {name: incident_date, source: slot, value: incident_date}
        - {name: status, source: literal, value: open}
    reasoning: Take the open claim for that day, not a withdrawn one.
  - tool: list_cover_terms
    args:
      - {name: policy_id, source: cell, value: step2.policy_id}
    reasoning: >-
      Get the excesses and limits. Only the terms for this peril in force on the incident date
      apply.
  - tool: list_invoices
    args:
      - {name: claim_id, source: cell, value: step3.claim_id}
    reasoning: The approved invoices make up the loss.
  - tool: list_advances
    args:
      - {name: claim_id, source: cell, value: step3.claim_id}
    reasoning: Cleared advances come off after the cap.
  - tool: list_bank_accounts
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
    pick:
      where:
        - {name: status, source: literal, value: verified}
      max: added_on
    reasoning: Take the newest account among those that are verified.
  - tool: pay_settlement
    args:
      - {name: claim_id, source: cell, value: step3.claim_id}
      - {name: account_id, source: cell, value: step7.account_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') -
          t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM
          step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE
          t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND
          x.effective_from <= c.incident_date)
    reasoning: >-
      Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
  - tool: close_claim
    args:
      - {name: claim_id, source: cell, value: step3.claim_id}
    reasoning: Close the claim now that it is paid.
  - tool: message_customer
    args:
      - {name: customer_id, source: cell, value: step1.customer_id}
      - name: body
        source: literal
        value: Your claim has been settled and the payment is on its way.
    optional: true
    reasoning: Let them know.

goals:
  - id: paid
    sql: |-
      SELECT claim_id, account_id, ROUND(amount, 2) FROM settlements
    expect_sql: |-
      SELECT :claim_id, :account_id, ROUND(:payout, 2)
  - id: closed
    sql: |-
      SELECT status FROM claims WHERE id = :claim_id
    expect_sql: |-
      SELECT 'closed'
  - id: told
    sql: |-
      SELECT customer_id FROM messages
    expect_sql: |-
      SELECT :customer_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess
    - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status =
    'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT
    MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <=
    c.incident_date)
  expect_sql: |-
    SELECT :payout

vary:
  people: [customers.name, named_drivers.driver]
  amounts:
    - cover_terms.compulsory_excess
    - cover_terms.voluntary_excess
    - cover_terms.cover_limit
    - invoices.amount
    - advances.amount
    - estimates.quoted
    - premiums.premium
    - hire_rates.daily_rate
  dates: weeks
  shuffle:
    - customers
    - policies
    - claims
    - cover_terms
    - invoices
    - advances
    - bank_accounts
    - estimates
    - premiums
    - named_drivers
    - brokers
    - garages
    - offices
    - hire_rates
