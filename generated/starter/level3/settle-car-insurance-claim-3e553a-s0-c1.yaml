# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: settle-car-insurance-claim-3e553a-s0-c1
family: settle-car-insurance-claim-3e553a
title: Settle a car insurance claim with its excess and cover limit
kind: workflow
domain: finance
complexity: hard
tags: [insurance, claims, payout]

prompt: |-
  Could you settle the open claim from rafael.radcliffe@example.com for the incident on 2024-11-29 with their car LK19WRP?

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
    (59380, 'Eleni Osei', 'eleni.osei@example.net'),
    (59822, 'Rafael Radcliffe', 'r.radcliffe@example.org'),
    (61643, 'Milan Pappas', 'milan.pappas@example.org'),
    (62431, 'Rafael Radcliffe', 'rafael.radcliffe@example.com'),
    (63671, 'Lorenzo Barros', 'lorenzo.barros@example.com');
  INSERT INTO brokers (email, firm, town) VALUES
    ('motor@oakwell.example.com', 'Oakwell Insurance Services', 'Cardiff'),
    ('desk@fairmile.example.com', 'Fairmile Brokers', 'Leeds');
  INSERT INTO garages (name, town, speciality) VALUES
    ('Kirkstall Motors', 'Leeds', 'Electrics'),
    ('Taff Auto Repairs', 'Cardiff', 'Engines'),
    ('Ashby Bodyworks', 'Manchester', 'Bodywork');
  INSERT INTO offices (town, hours) VALUES
    ('Cardiff', 'Mon-Sat 09:00-17:00'),
    ('Leeds', 'Mon-Fri 08:30-17:30');
  INSERT INTO hire_rates (car_class, daily_rate) VALUES
    ('van', 64.6),
    ('family', 47.1),
    ('small', 33.2);
  INSERT INTO policies (id, customer_id, registration, vehicle, status) VALUES
    (23852, 63671, 'CU15PBF', 'Mini Cooper', 'lapsed'),
    (24489, 59380, 'MA70RVU', 'Toyota Yaris', 'active'),
    (25365, 61643, 'SK13NWD', 'Seat Ibiza', 'lapsed'),
    (25879, 59380, 'MX66TCE', 'Honda Jazz', 'active'),
    (26647, 59822, 'YE14DLS', 'Renault Clio', 'lapsed'),
    (27092, 63671, 'CF17ZTA', 'Skoda Octavia', 'active'),
    (27844, 59822, 'YT21KNE', 'Kia Sportage', 'active'),
    (27982, 62431, 'LK19WRP', 'Ford Focus', 'active'),
    (29067, 62431, 'BD68HXM', 'Fiat Panda', 'active'),
    (29582, 61643, 'SN22GJO', 'Volvo Estate', 'active');
  INSERT INTO bank_accounts (id, customer_id, bank, added_on, status) VALUES
    (30986, 59380, 'Severn Bank', '2024-01-03', 'verified'),
    (31696, 59822, 'Harbour Mutual', '2024-08-30', 'closed'),
    (31733, 62431, 'Northgate Bank', '2020-11-02', 'verified'),
    (32292, 63671, 'Larch Digital', '2025-01-27', 'pending'),
    (32859, 59380, 'Harbour Mutual', '2022-07-18', 'verified'),
    (33273, 59822, 'Pennine Savings', '2023-08-07', 'verified'),
    (33695, 59822, 'Northgate Bank', '2020-01-22', 'verified'),
    (33890, 63671, 'Pennine Savings', '2024-11-19', 'verified'),
    (34218, 61643, 'Clyde Union', '2022-10-11', 'verified'),
    (34733, 62431, 'Larch Digital', '2025-01-11', 'pending'),
    (34930, 59380, 'Northgate Bank', '2024-10-25', 'closed'),
    (35725, 63671, 'Severn Bank', '2019-05-14', 'verified'),
    (35971, 61643, 'Larch Digital', '2024-12-04', 'pending'),
    (36390, 61643, 'Northgate Bank', '2018-03-01', 'verified'),
    (36922, 62431, 'Harbour Mutual', '2024-03-26', 'verified');
  INSERT INTO claims (id, policy_id, incident_date, peril, status) VALUES
    (45153, 27982, '2024-11-29', 'collision', 'withdrawn'),
    (45432, 29582, '2024-10-14', 'flood', 'open'),
    (46255, 27844, '2025-01-31', 'glass', 'open'),
    (46712, 27092, '2024-11-06', 'fire', 'open'),
    (47064, 24489, '2025-01-16', 'collision', 'withdrawn'),
    (48000, 27092, '2024-05-26', 'collision', 'withdrawn'),
    (48255, 29582, '2025-01-08', 'glass', 'open'),
    (49133, 27844, '2024-12-18', 'theft', 'open'),
    (49570, 29067, '2024-11-29', 'glass', 'open'),
    (49878, 27982, '2024-11-29', 'collision', 'open'),
    (50470, 24489, '2025-01-16', 'vandalism', 'open');
  INSERT INTO cover_terms (id, policy_id, peril, effective_from, compulsory_excess, voluntary_excess, cover_limit) VALUES
    (17386, 27982, 'collision', '2024-02-26', 315.0, 155.0, 9753.0),
    (17671, 27982, 'collision', '2023-02-25', 256.0, 131.0, 8802.0),
    (17897, 29067, 'glass', '2024-05-08', 89.0, 0.0, 1035.0),
    (18114, 27982, 'collision', '2024-12-31', 398.0, 220.0, 10824.0),
    (18480, 24489, 'vandalism', '2025-01-16', 280.0, 137.0, 3866.0),
    (18763, 24489, 'collision', '2025-01-16', 351.0, 172.0, 11418.0),
    (19276, 27844, 'theft', '2025-01-24', 446.0, 232.0, 9396.0),
    (19339, 29582, 'flood', '2024-10-15', 571.0, 327.0, 11716.0),
    (19942, 29582, 'flood', '2024-07-03', 517.0, 303.0, 8742.0),
    (20022, 27844, 'glass', '2024-10-29', 113.0, 0.0, 1368.0),
    (20397, 27844, 'theft', '2023-10-05', 375.0, 167.0, 5709.0),
    (20654, 27092, 'collision', '2024-03-29', 291.0, 143.0, 10348.0),
    (20953, 27092, 'fire', '2024-11-18', 387.0, 268.0, 7315.0),
    (21426, 27982, 'glass', '2024-07-23', 101.0, 0.0, 1130.0),
    (21731, 27844, 'theft', '2024-10-05', 410.0, 196.0, 6720.0),
    (21910, 29582, 'glass', '2024-08-21', 107.0, 0.0, 1487.0),
    (22288, 27092, 'fire', '2023-11-19', 339.0, 208.0, 5174.0),
    (22613, 29582, 'flood', '2023-07-03', 458.0, 226.0, 7672.0),
    (23005, 24489, 'vandalism', '2024-01-17', 184.0, 77.0, 2200.0);
  INSERT INTO premiums (policy_id, due_on, premium) VALUES
    (29582, '2025-03-03', 99.36),
    (27092, '2025-02-18', 58.6),
    (27844, '2025-03-05', 85.55),
    (24489, '2025-02-17', 53.14),
    (29067, '2025-03-08', 44.2),
    (27982, '2025-02-26', 69.48);
  INSERT INTO named_drivers (policy_id, driver, relation) VALUES
    (27844, 'Edgar Guerrero', 'partner'),
    (24489, 'Wesley Osei', 'brother'),
    (29582, 'Gideon Pappas', 'spouse'),
    (27982, 'Cedric Radcliffe', 'spouse'),
    (27092, 'Anika Barros', 'daughter');
  INSERT INTO invoices (id, claim_id, work, amount, status) VALUES
    (51974, 49133, 'Ignition, locks and wiring', 4660.6, 'approved'),
    (52392, 46712, 'Annual service', 344.33, 'rejected'),
    (52682, 48255, 'Side window', 272.02, 'pending'),
    (53006, 46255, 'Rear window', 437.05, 'pending'),
    (53282, 50470, 'Tyres', 709.88, 'approved'),
    (53420, 49133, 'Personal belongings', 630.37, 'rejected'),
    (53898, 50470, 'Door panels, second copy', 1502.87, 'duplicate'),
    (54287, 50470, 'Wing mirrors', 497.53, 'approved'),
    (54432, 46712, 'Wiring loom', 1331.77, 'approved'),
    (54647, 45153, 'Front bumper', 1637.09, 'rejected'),
    (55142, 46712, 'Engine bay rebuild', 4129.78, 'approved'),
    (55227, 45432, 'Electrics and carpets', 3249.02, 'approved'),
    (55734, 49570, 'Windscreen', 490.45, 'pending'),
    (56012, 49133, 'Dashboard and seats', 3695.23, 'approved'),
    (56115, 49878, 'Alloy wheel upgrade', 771.8, 'rejected'),
    (56632, 49878, 'Front bumper and bonnet', 2598.36, 'approved'),
    (56793, 49878, 'Respray', 1114.77, 'approved'),
    (57196, 45432, 'Engine replacement', 6955.49, 'approved'),
    (57376, 50470, 'Door panels', 1502.87, 'approved'),
    (57665, 45432, 'Valeting', 209.57, 'rejected');
  INSERT INTO advances (id, claim_id, sent_on, amount, status) VALUES
    (37726, 50470, '2025-01-28', 169.01, 'cancelled'),
    (38487, 49133, '2025-01-02', 406.54, 'returned'),
    (39033, 46712, '2024-11-21', 679.39, 'cleared'),
    (39836, 45432, '2024-11-01', 910.25, 'cancelled'),
    (40385, 49878, '2024-12-06', 503.71, 'cleared'),
    (40972, 46712, '2024-11-13', 813.91, 'returned'),
    (41307, 49878, '2024-12-13', 260.18, 'returned'),
    (41977, 49133, '2025-01-09', 423.6, 'cleared'),
    (42195, 49133, '2024-12-25', 966.27, 'cleared'),
    (43063, 50470, '2025-01-23', 223.19, 'cleared'),
    (43622, 45432, '2024-10-22', 1479.44, 'cleared');
  INSERT INTO estimates (claim_id, garage, quoted) VALUES
    (46712, 'Taff Auto Repairs', 5923.0),
    (49878, 'Ashby Bodyworks', 4032.0),
    (50470, 'Ashby Bodyworks', 2902.0),
    (45432, 'Kirkstall Motors', 9670.0),
    (49133, 'Kirkstall Motors', 7993.0);

tools:
  - name: message_customer
    description: Send a customer a written message.
    role: optional
    cost: 2
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: rafael.radcliffe@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 62431}
        pick: {where: {registration: LK19WRP}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 27982}
        pick: {where: {incident_date: "2024-11-29", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 27982}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 49878}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 49878}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 62431}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 49878, account_id: 36922, amount: 2739.42}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 49878}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 62431, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - tool: submit
        args: {answer: 2739.42}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: rafael.radcliffe@example.com}}
      - {tool: list_policies, args: {customer_id: 62431}, pick: {where: {registration: LK19WRP}}}
      - tool: list_claims
        args: {policy_id: 27982}
        pick: {where: {incident_date: "2024-11-29", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 27982}}
      - {tool: list_invoices, args: {claim_id: 49878}}
      - {tool: list_advances, args: {claim_id: 49878}}
      - tool: list_bank_accounts
        args: {customer_id: 62431}
        pick: {where: {status: verified}, max: added_on}
      - tool: pay_settlement
        args: {claim_id: 49878, account_id: 36922, amount: 2739.42}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
      - {tool: close_claim, args: {claim_id: 49878}}
      - tool: submit
        args: {answer: 2739.42}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: recovery
    note: Tries list_named_drivers before list_claims.
    score: 0.99
    steps:
      - tool: find_customer
        args: {email: rafael.radcliffe@example.com}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 62431}
        pick: {where: {registration: LK19WRP}}
        reasoning: Find the policy for that car.
      - {tool: list_named_drivers, args: {policy_id: 27982}}
      - tool: list_claims
        args: {policy_id: 27982}
        pick: {where: {incident_date: "2024-11-29", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 27982}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 49878}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 49878}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 62431}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 49878, account_id: 36922, amount: 2739.42}
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 49878}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 62431, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - {tool: submit, args: {answer: 2739.42}}
  - type: instructive
    note: Takes the row of list_bank_accounts with the largest added_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: rafael.radcliffe@example.com}}
      - {tool: list_policies, args: {customer_id: 62431}, pick: {where: {registration: LK19WRP}}}
      - tool: list_claims
        args: {policy_id: 27982}
        pick: {where: {incident_date: "2024-11-29", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 27982}}
      - {tool: list_invoices, args: {claim_id: 49878}}
      - {tool: list_advances, args: {claim_id: 49878}}
      - {tool: list_bank_accounts, args: {customer_id: 62431}, pick: {max: added_on}}
      - {tool: pay_settlement, args: {claim_id: 49878, account_id: 34733, amount: 2739.42}}
      - {tool: close_claim, args: {claim_id: 49878}}
      - tool: message_customer
        args: {customer_id: 62431, body: Your claim has been settled and the payment is on its way.}
      - {tool: submit, args: {answer: 2739.42}}

rubric:
  - id: paid
    check: state
    weight: 0.267
    sql: |-
      SELECT claim_id, account_id, ROUND(amount, 2) FROM settlements
    expect: [[49878, 36922, 2739.42]]
  - id: closed
    check: state
    weight: 0.267
    sql: |-
      SELECT status FROM claims WHERE id = 49878
    expect: [[closed]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[62431]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 2739.42
    after_writes: true
    rests_on: [collision, "2024-02-26", 315, 155, 9753, 2598.36, 1114.77, 503.71]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: settle a car insurance claim, with the excess and the cover limit
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
