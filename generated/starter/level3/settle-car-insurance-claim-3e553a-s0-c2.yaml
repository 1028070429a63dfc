# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: settle-car-insurance-claim-3e553a-s0-c2
family: settle-car-insurance-claim-3e553a
title: Settle a car insurance claim with its excess and cover limit
kind: workflow
domain: finance
complexity: hard
tags: [insurance, claims, payout]

prompt: |-
  Could you settle the open claim from g.gorski@example.org for the incident on 2023-08-09 with their car YT21KNE?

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
    (48523, 'Camila Nowak', 'camila.nowak@example.org'),
    (50231, 'Gideon Gorski', 'gideon.gorski@example.com'),
    (51332, 'Gideon Gorski', 'g.gorski@example.org'),
    (52409, 'Zoltan Salazar', 'zoltan.salazar@example.net'),
    (53683, 'Freya Radcliffe', 'freya.radcliffe@example.com');
  INSERT INTO brokers (email, firm, town) VALUES
    ('motor@oakwell.example.com', 'Oakwell Insurance Services', 'Cardiff'),
    ('desk@fairmile.example.com', 'Fairmile Brokers', 'Leeds');
  INSERT INTO garages (name, town, speciality) VALUES
    ('Kirkstall Motors', 'Leeds', 'Electrics'),
    ('Ashby Bodyworks', 'Manchester', 'Bodywork'),
    ('Taff Auto Repairs', 'Cardiff', 'Engines');
  INSERT INTO offices (town, hours) VALUES
    ('Leeds', 'Mon-Fri 08:30-17:30'),
    ('Cardiff', 'Mon-Sat 09:00-17:00');
  INSERT INTO hire_rates (car_class, daily_rate) VALUES
    ('small', 20.0),
    ('van', 38.9),
    ('family', 28.3);
  INSERT INTO policies (id, customer_id, registration, vehicle, status) VALUES
    (57011, 48523, 'SN22GJO', 'Volvo Estate', 'active'),
    (57697, 50231, 'LK19WRP', 'Ford Focus', 'active'),
    (58581, 53683, 'CU15PBF', 'Mini Cooper', 'lapsed'),
    (58789, 52409, 'MX66TCE', 'Honda Jazz', 'active'),
    (59806, 51332, 'YT21KNE', 'Kia Sportage', 'active'),
    (60315, 48523, 'SK13NWD', 'Seat Ibiza', 'lapsed'),
    (60942, 52409, 'MA70RVU', 'Toyota Yaris', 'active'),
    (61378, 53683, 'CF17ZTA', 'Skoda Octavia', 'active'),
    (62147, 51332, 'YE14DLS', 'Renault Clio', 'lapsed'),
    (62656, 50231, 'BD68HXM', 'Fiat Panda', 'active');
  INSERT INTO bank_accounts (id, customer_id, bank, added_on, status) VALUES
    (34654, 50231, 'Harbour Mutual', '2022-11-15', 'verified'),
    (35029, 48523, 'Clyde Union', '2021-06-01', 'verified'),
    (35727, 53683, 'Larch Digital', '2023-09-18', 'pending'),
    (36107, 53683, 'Severn Bank', '2018-01-02', 'verified'),
    (36449, 51332, 'Harbour Mutual', '2023-04-21', 'closed'),
    (36942, 48523, 'Northgate Bank', '2016-10-20', 'verified'),
    (37314, 53683, 'Pennine Savings', '2023-07-11', 'verified'),
    (37418, 50231, 'Larch Digital', '2023-09-02', 'pending'),
    (38076, 48523, 'Larch Digital', '2023-07-26', 'pending'),
    (38275, 52409, 'Harbour Mutual', '2021-03-08', 'verified'),
    (38802, 52409, 'Severn Bank', '2022-08-24', 'verified'),
    (39180, 51332, 'Pennine Savings', '2022-03-28', 'verified'),
    (39516, 52409, 'Northgate Bank', '2023-06-16', 'closed'),
    (39844, 50231, 'Northgate Bank', '2019-06-24', 'verified'),
    (40490, 51332, 'Northgate Bank', '2018-09-12', 'verified');
  INSERT INTO claims (id, policy_id, incident_date, peril, status) VALUES
    (27574, 60942, '2023-09-07', 'vandalism', 'open'),
    (28198, 61378, '2023-01-15', 'collision', 'withdrawn'),
    (28790, 60942, '2023-09-07', 'collision', 'withdrawn'),
    (29610, 57697, '2023-07-21', 'collision', 'withdrawn'),
    (30169, 61378, '2023-06-28', 'fire', 'open'),
    (30274, 57697, '2023-07-21', 'collision', 'open'),
    (31070, 57011, '2023-08-30', 'glass', 'open'),
    (31590, 59806, '2023-09-22', 'glass', 'open'),
    (32175, 59806, '2023-08-09', 'theft', 'open'),
    (32502, 57011, '2023-06-05', 'flood', 'open'),
    (32978, 62656, '2023-07-21', 'glass', 'open');
  INSERT INTO cover_terms (id, policy_id, peril, effective_from, compulsory_excess, voluntary_excess, cover_limit) VALUES
    (14501, 57697, 'collision', '2021-10-16', 154.0, 79.0, 5297.0),
    (14618, 57011, 'glass', '2023-04-12', 64.0, 0.0, 895.0),
    (14905, 60942, 'vandalism', '2022-09-07', 111.0, 47.0, 1324.0),
    (15266, 62656, 'glass', '2022-12-28', 54.0, 0.0, 623.0),
    (15550, 60942, 'collision', '2023-09-07', 211.0, 104.0, 6871.0),
    (16070, 61378, 'fire', '2022-07-10', 204.0, 125.0, 3114.0),
    (16167, 57697, 'collision', '2023-08-22', 240.0, 132.0, 6513.0),
    (16552, 57011, 'flood', '2022-02-21', 276.0, 136.0, 4617.0),
    (17053, 57011, 'flood', '2023-02-22', 311.0, 183.0, 5261.0),
    (17108, 59806, 'theft', '2022-05-26', 225.0, 100.0, 3436.0),
    (17631, 59806, 'theft', '2023-05-27', 247.0, 118.0, 4044.0),
    (17718, 61378, 'collision', '2022-11-18', 175.0, 86.0, 6227.0),
    (18175, 57697, 'glass', '2023-03-14', 61.0, 0.0, 680.0),
    (18573, 57697, 'collision', '2022-10-17', 190.0, 93.0, 5869.0),
    (18912, 57011, 'flood', '2023-06-06', 344.0, 197.0, 7050.0),
    (18994, 60942, 'vandalism', '2023-09-07', 168.0, 82.0, 2326.0),
    (19582, 61378, 'fire', '2023-07-10', 233.0, 161.0, 4402.0),
    (19734, 59806, 'glass', '2023-06-20', 68.0, 0.0, 823.0),
    (20158, 59806, 'theft', '2023-09-15', 268.0, 140.0, 5654.0);
  INSERT INTO premiums (policy_id, due_on, premium) VALUES
    (62656, '2023-10-28', 26.6),
    (57011, '2023-10-23', 59.79),
    (57697, '2023-10-18', 41.81),
    (59806, '2023-10-25', 51.48),
    (61378, '2023-10-10', 35.27),
    (60942, '2023-10-09', 31.98);
  INSERT INTO named_drivers (policy_id, driver, relation) VALUES
    (61378, 'Hassan Radcliffe', 'daughter'),
    (60942, 'Jamal Salazar', 'brother'),
    (57697, 'Ximena Gorski', 'spouse'),
    (57011, 'Deepak Nowak', 'spouse'),
    (59806, 'Nuria Kamara', 'partner');
  INSERT INTO invoices (id, claim_id, work, amount, status) VALUES
    (20941, 31070, 'Side window', 163.69, 'pending'),
    (21317, 30274, 'Alloy wheel upgrade', 464.46, 'rejected'),
    (21593, 32175, 'Personal belongings', 379.34, 'rejected'),
    (21923, 27574, 'Door panels', 904.4, 'approved'),
    (22276, 27574, 'Tyres', 427.19, 'approved'),
    (22515, 32175, 'Dashboard and seats', 2223.72, 'approved'),
    (22964, 29610, 'Front bumper', 985.17, 'rejected'),
    (23247, 32978, 'Windscreen', 295.14, 'pending'),
    (23301, 31590, 'Rear window', 263.01, 'pending'),
    (23746, 27574, 'Door panels, second copy', 904.4, 'duplicate'),
    (24159, 32502, 'Valeting', 126.12, 'rejected'),
    (24361, 32502, 'Engine replacement', 4185.68, 'approved'),
    (24678, 32502, 'Electrics and carpets', 1955.2, 'approved'),
    (24953, 27574, 'Wing mirrors', 299.4, 'approved'),
    (25259, 30169, 'Wiring loom', 801.43, 'approved'),
    (25409, 32175, 'Ignition, locks and wiring', 2804.66, 'approved'),
    (25804, 30274, 'Respray', 670.84, 'approved'),
    (26063, 30169, 'Engine bay rebuild', 2485.22, 'approved'),
    (26542, 30169, 'Annual service', 207.21, 'rejected'),
    (26687, 30274, 'Front bumper and bonnet', 1563.65, 'approved');
  INSERT INTO advances (id, claim_id, sent_on, amount, status) VALUES
    (41814, 30274, '2023-07-28', 303.12, 'cleared'),
    (42207, 30274, '2023-08-04', 156.57, 'returned'),
    (42722, 27574, '2023-09-19', 101.71, 'cancelled'),
    (43240, 30169, '2023-07-13', 408.84, 'cleared'),
    (43858, 32502, '2023-06-23', 547.77, 'cancelled'),
    (44581, 32175, '2023-08-31', 254.92, 'cleared'),
    (44762, 32175, '2023-08-16', 581.48, 'cleared'),
    (45561, 32175, '2023-08-24', 244.65, 'returned'),
    (45918, 27574, '2023-09-14', 134.31, 'cleared'),
    (46323, 32502, '2023-06-13', 890.3, 'cleared'),
    (46885, 30169, '2023-07-05', 489.79, 'returned');
  INSERT INTO estimates (claim_id, garage, quoted) VALUES
    (32175, 'Kirkstall Motors', 4810.0),
    (32502, 'Kirkstall Motors', 5819.0),
    (30274, 'Ashby Bodyworks', 2426.0),
    (30169, 'Taff Auto Repairs', 3564.0),
    (27574, 'Ashby Bodyworks', 1746.0);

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
    params: {customer_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
        args: {email: g.gorski@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 51332}
        pick: {where: {registration: YT21KNE}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 59806}
        pick: {where: {incident_date: "2023-08-09", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 59806}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 32175}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 32175}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 51332}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 32175, account_id: 39180, amount: 3207.6}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 32175}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 51332, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - tool: submit
        args: {answer: 3207.6}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_customer, args: {email: g.gorski@example.org}}
      - {tool: list_policies, args: {customer_id: 51332}, pick: {where: {registration: YT21KNE}}}
      - tool: list_claims
        args: {policy_id: 59806}
        pick: {where: {incident_date: "2023-08-09", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 59806}}
      - {tool: list_invoices, args: {claim_id: 32175}}
      - {tool: list_advances, args: {claim_id: 32175}}
      - tool: list_bank_accounts
        args: {customer_id: 51332}
        pick: {where: {status: verified}, max: added_on}
      - tool: pay_settlement
        args: {claim_id: 32175, account_id: 39180, amount: 3207.6}
        computed:
          amount: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
      - {tool: close_claim, args: {claim_id: 32175}}
      - tool: submit
        args: {answer: 3207.6}
        computed:
          answer: |-
            SELECT ROUND(MIN((SELECT SUM(amount) FROM step5 WHERE status = 'approved') - t.compulsory_excess - t.voluntary_excess, t.cover_limit) - (SELECT TOTAL(amount) FROM step6 WHERE status = 'cleared'), 2) FROM step4 t JOIN step3 c ON c.peril = t.peril WHERE t.effective_from = (SELECT MAX(x.effective_from) FROM step4 x WHERE x.peril = c.peril AND x.effective_from <= c.incident_date)
  - type: recovery
    note: Tries find_broker before find_customer.
    score: 0.99
    steps:
      - {tool: find_broker, args: {email: g.gorski@example.org}}
      - tool: find_customer
        args: {email: g.gorski@example.org}
        reasoning: Names repeat, so go by the address.
      - tool: list_policies
        args: {customer_id: 51332}
        pick: {where: {registration: YT21KNE}}
        reasoning: Find the policy for that car.
      - tool: list_claims
        args: {policy_id: 59806}
        pick: {where: {incident_date: "2023-08-09", status: open}}
        reasoning: Take the open claim for that day, not a withdrawn one.
      - tool: list_cover_terms
        args: {policy_id: 59806}
        reasoning: >-
          Get the excesses and limits. Only the terms for this peril in force on the incident date
          apply.
      - tool: list_invoices
        args: {claim_id: 32175}
        reasoning: The approved invoices make up the loss.
      - tool: list_advances
        args: {claim_id: 32175}
        reasoning: Cleared advances come off after the cap.
      - tool: list_bank_accounts
        args: {customer_id: 51332}
        pick: {where: {status: verified}, max: added_on}
        reasoning: Take the newest account among those that are verified.
      - tool: pay_settlement
        args: {claim_id: 32175, account_id: 39180, amount: 3207.6}
        reasoning: >-
          Take off both excesses, apply the limit, deduct the cleared advances and pay the balance.
      - tool: close_claim
        args: {claim_id: 32175}
        reasoning: Close the claim now that it is paid.
      - tool: message_customer
        args: {customer_id: 51332, body: Your claim has been settled and the payment is on its way.}
        reasoning: Let them know.
      - {tool: submit, args: {answer: 3207.6}}
  - type: instructive
    note: Takes the row of list_bank_accounts with the largest added_on.
    score: 0
    steps:
      - {tool: find_customer, args: {email: g.gorski@example.org}}
      - {tool: list_policies, args: {customer_id: 51332}, pick: {where: {registration: YT21KNE}}}
      - tool: list_claims
        args: {policy_id: 59806}
        pick: {where: {incident_date: "2023-08-09", status: open}}
      - {tool: list_cover_terms, args: {policy_id: 59806}}
      - {tool: list_invoices, args: {claim_id: 32175}}
      - {tool: list_advances, args: {claim_id: 32175}}
      - {tool: list_bank_accounts, args: {customer_id: 51332}, pick: {max: added_on}}
      - {tool: pay_settlement, args: {claim_id: 32175, account_id: 36449, amount: 3207.6}}
      - {tool: close_claim, args: {claim_id: 32175}}
      - tool: message_customer
        args: {customer_id: 51332, body: Your claim has been settled and the payment is on its way.}
      - {tool: submit, args: {answer: 3207.6}}

rubric:
  - id: paid
    check: state
    weight: 0.267
    sql: |-
      SELECT claim_id, account_id, ROUND(amount, 2) FROM settlements
    expect: [[32175, 39180, 3207.6]]
  - id: closed
    check: state
    weight: 0.267
    sql: |-
      SELECT status FROM claims WHERE id = 32175
    expect: [[closed]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT customer_id FROM messages
    expect: [[51332]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 3207.6
    after_writes: true
    rests_on: [theft, "2023-05-27", 247, 118, 4044, 2223.72, 2804.66, 581.48]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: settle a car insurance claim, with the excess and the cover limit
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
