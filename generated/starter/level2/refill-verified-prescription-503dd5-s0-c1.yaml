# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: refill-verified-prescription-503dd5-s0-c1
family: refill-verified-prescription-503dd5
title: Refill a prescription after an identity check
kind: workflow
domain: healthcare
complexity: medium
tags: [pharmacy, refill, identity]

prompt: >-
  Janine Ueda rang for more metformin and gave 1961-03-14 as their date of birth. Please check their
  identity, then put through one refill of their active prescription for it, for the prescribed
  number of tablets per fill. Of that product's released batches, use the one that expires first.
  What will the refill cost at that batch's price per tablet? Just the amount, to two decimals;
  they'll pay at the counter. A quick text to tell them it's gone through would be nice, but isn't
  essential.

seed_sql: |
  CREATE TABLE patients (id INTEGER PRIMARY KEY, full_name TEXT NOT NULL, date_of_birth TEXT NOT NULL, active INTEGER NOT NULL, UNIQUE (full_name, date_of_birth));
  CREATE TABLE products (id INTEGER PRIMARY KEY, label TEXT NOT NULL, storage TEXT NOT NULL, on_sale INTEGER NOT NULL);
  CREATE TABLE prescriptions (id INTEGER PRIMARY KEY, patient_id INTEGER NOT NULL REFERENCES patients (id), product_id INTEGER NOT NULL REFERENCES products (id), drug TEXT NOT NULL, issued_on TEXT NOT NULL, status TEXT NOT NULL, tablets_per_fill INTEGER NOT NULL, refills_left INTEGER NOT NULL CHECK (refills_left >= 0));
  CREATE TABLE batches (id INTEGER PRIMARY KEY, product_id INTEGER NOT NULL REFERENCES products (id), expires_on TEXT NOT NULL, status TEXT NOT NULL, price_per_tablet REAL NOT NULL);
  CREATE TABLE refills (prescription_id INTEGER NOT NULL REFERENCES prescriptions (id), batch_id INTEGER NOT NULL REFERENCES batches (id), tablets INTEGER NOT NULL);
  CREATE TABLE messages (patient_id INTEGER NOT NULL REFERENCES patients (id), body TEXT NOT NULL);
  CREATE TABLE vaccinations (patient_id INTEGER NOT NULL REFERENCES patients (id), vaccine TEXT NOT NULL, given_on TEXT NOT NULL);
  CREATE TABLE appointments (patient_id INTEGER NOT NULL REFERENCES patients (id), service TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE suppliers (product_id INTEGER NOT NULL REFERENCES products (id), supplier TEXT NOT NULL);
  CREATE TABLE opening_hours (branch TEXT NOT NULL, opens TEXT NOT NULL, closes TEXT NOT NULL);
  CREATE TABLE shifts (day TEXT NOT NULL, pharmacist TEXT NOT NULL);
  CREATE TABLE couriers (name TEXT NOT NULL, area TEXT NOT NULL);
  INSERT INTO patients (id, full_name, date_of_birth, active) VALUES
    (38551, 'Isak Farouk', '1957-07-23', 1),
    (38953, 'Esme Kovacs', '1972-09-08', 1),
    (40025, 'Malik Cisse', '1990-01-19', 1),
    (41047, 'Janine Ueda', '1984-11-02', 1),
    (42457, 'Janine Ueda', '1961-03-14', 1);
  INSERT INTO products (id, label, storage, on_sale) VALUES
    (29920, 'Metformin 500 mg tablets', 'Store below 25 C', 1),
    (31435, 'Lisinopril 10 mg tablets', 'Keep dry', 1),
    (31887, 'Sertraline 50 mg tablets', 'Store below 30 C', 1),
    (33446, 'Metformin 850 mg tablets', 'Store below 25 C', 1),
    (33905, 'Atorvastatin 20 mg tablets', 'Protect from light', 1);
  INSERT INTO opening_hours (branch, opens, closes) VALUES
    ('Riverside', '09:00', '17:00'),
    ('High Street', '08:30', '18:30');
  INSERT INTO shifts (day, pharmacist) VALUES
    ('2025-06-02', 'Anders Eklund'),
    ('2025-06-03', 'Orla Ndiaye'),
    ('2025-06-04', 'Paloma Sorensen');
  INSERT INTO couriers (name, area) VALUES
    ('Swift Cycles', 'Town centre'),
    ('Valley Vans', 'Outer villages');
  INSERT INTO vaccinations (patient_id, vaccine, given_on) VALUES
    (41047, 'Tetanus', '2022-06-13'),
    (38953, 'Influenza', '2024-11-05'),
    (40025, 'Hepatitis A', '2023-05-30'),
    (38551, 'Shingles', '2024-04-22'),
    (42457, 'Influenza', '2024-10-08');
  INSERT INTO appointments (patient_id, service, day) VALUES
    (41047, 'Travel advice', '2025-06-12'),
    (42457, 'Foot check', '2025-06-10'),
    (38953, 'Stop smoking support', '2025-06-24'),
    (40025, 'Hearing test', '2025-06-19'),
    (38551, 'Blood pressure check', '2025-06-17');
  INSERT INTO prescriptions (id, patient_id, product_id, drug, issued_on, status, tablets_per_fill, refills_left) VALUES
    (22640, 38953, 33905, 'atorvastatin', '2025-03-18', 'active', 98, 4),
    (22766, 40025, 31887, 'sertraline', '2025-03-21', 'cancelled', 56, 4),
    (23438, 42457, 29920, 'metformin', '2024-08-12', 'superseded', 56, 2),
    (23574, 38551, 31435, 'lisinopril', '2025-03-03', 'active', 90, 3),
    (24164, 41047, 31887, 'sertraline', '2023-10-04', 'expired', 28, 1),
    (24267, 38551, 31435, 'lisinopril', '2023-12-06', 'expired', 30, 1),
    (24971, 42457, 33905, 'atorvastatin', '2025-01-09', 'active', 28, 3),
    (25271, 41047, 33446, 'metformin', '2025-03-11', 'cancelled', 84, 5),
    (25537, 38551, 33905, 'atorvastatin', '2024-11-20', 'active', 28, 2),
    (26183, 41047, 29920, 'metformin', '2025-01-27', 'active', 56, 3),
    (26444, 40025, 31887, 'sertraline', '2024-09-16', 'superseded', 28, 2),
    (26855, 40025, 31887, 'sertraline', '2025-02-05', 'active', 42, 5),
    (27231, 38953, 31435, 'lisinopril', '2024-12-10', 'active', 30, 3),
    (27473, 42457, 33446, 'metformin', '2025-02-17', 'active', 84, 4),
    (27917, 38953, 33905, 'atorvastatin', '2024-01-15', 'expired', 28, 1);
  INSERT INTO batches (id, product_id, expires_on, status, price_per_tablet) VALUES
    (15782, 31435, '2027-05-31', 'released', 0.25),
    (16136, 31887, '2027-09-30', 'released', 0.35),
    (16300, 31435, '2027-03-31', 'quarantined', 0.22),
    (16846, 33905, '2027-07-31', 'quarantined', 0.24),
    (17313, 33905, '2028-04-30', 'released', 0.27),
    (17689, 29920, '2028-01-31', 'released', 0.13),
    (18143, 33905, '2027-10-31', 'released', 0.3),
    (18257, 31887, '2028-05-31', 'released', 0.39),
    (18741, 29920, '2027-06-30', 'released', 0.14),
    (19336, 33446, '2027-01-31', 'recalled', 0.16),
    (19837, 29920, '2027-02-28', 'quarantined', 0.11),
    (19874, 31887, '2027-04-30', 'recalled', 0.32),
    (20423, 31435, '2027-12-31', 'released', 0.28),
    (20830, 33446, '2028-03-31', 'released', 0.17),
    (21378, 33446, '2027-08-31', 'released', 0.19);
  INSERT INTO suppliers (product_id, supplier) VALUES
    (29920, 'Navarro Medical'),
    (33446, 'Navarro Medical'),
    (33905, 'Aguilar Wholesale'),
    (31435, 'Aguilar Wholesale'),
    (31887, 'Babic Pharma');
  INSERT INTO refills (prescription_id, batch_id, tablets) VALUES
    (24971, 17313, 28),
    (27231, 20423, 30),
    (23438, 17689, 56);

tools:
  - name: message_patient
    description: Send a patient a text message from the pharmacy.
    role: optional
    cost: 2
    params: {patient_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages (patient_id, body) VALUES (:patient_id, :body)
  - name: refill_prescription
    description: Refill a verified patient's prescription from a batch, using up one refill.
    role: required
    cost: 2
    depends_on: [verify_patient]
    params: {prescription_id: {type: integer}, batch_id: {type: integer}, tablets: {type: integer}}
    sql:
      - |-
        INSERT INTO refills (prescription_id, batch_id, tablets) VALUES (:prescription_id, :batch_id, :tablets)
      - |-
        UPDATE prescriptions SET refills_left = refills_left - 1 WHERE id = :prescription_id
  - name: list_batches
    description: List a product's batches, with expiry, status and price per tablet.
    role: required
    params: {product_id: {type: integer}}
    sql: |-
      SELECT id AS batch_id, expires_on, status, price_per_tablet FROM batches WHERE product_id = :product_id ORDER BY id
  - name: verify_patient
    description: Check a patient's identity by full name and date of birth.
    role: required
    params: {full_name: {type: string}, date_of_birth: {type: string, description: YYYY-MM-DD}}
    sql: |-
      SELECT id AS patient_id, full_name FROM patients WHERE full_name = :full_name AND date_of_birth = :date_of_birth
  - name: list_prescriptions
    description: List a patient's prescriptions, with status and tablets per fill.
    role: required
    params: {patient_id: {type: integer}}
    sql: |-
      SELECT id AS prescription_id, product_id, drug, issued_on, status, tablets_per_fill, refills_left FROM prescriptions WHERE patient_id = :patient_id ORDER BY id
  - name: cancel_appointments
    description: Cancel all of a patient's appointments at the pharmacy.
    role: noise
    cost: 2
    params: {patient_id: {type: integer}}
    sql: |-
      DELETE FROM appointments WHERE patient_id = :patient_id
  - name: list_suppliers
    description: List the wholesalers that supply a product to the pharmacy.
    role: noise
    params: {product_id: {type: integer}}
    sql: |-
      SELECT supplier FROM suppliers WHERE product_id = :product_id ORDER BY supplier

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: verify_patient
        args: {full_name: Janine Ueda, date_of_birth: "1961-03-14"}
        reasoning: Identity must be checked before a refill, and names repeat.
      - tool: list_prescriptions
        args: {patient_id: 42457}
        pick: {where: {drug: metformin, status: active}}
        reasoning: Find the active prescription for that drug.
      - tool: list_batches
        args: {product_id: 33446}
        pick: {where: {status: released}, min: expires_on}
        reasoning: Take the released batch that expires first.
      - tool: refill_prescription
        args: {prescription_id: 27473, batch_id: 21378, tablets: 84}
        reasoning: Put through one refill of the prescribed size.
      - tool: message_patient
        args:
          patient_id: 42457
          body: Your refill has gone through. Please pay at the counter when you collect it.
        reasoning: Let them know.
      - tool: submit
        args: {answer: 15.96}
        computed:
          answer: |-
            SELECT ROUND(step2.tablets_per_fill * step3.price_per_tablet, 2) FROM step2, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: verify_patient, args: {full_name: Janine Ueda, date_of_birth: "1961-03-14"}}
      - tool: list_prescriptions
        args: {patient_id: 42457}
        pick: {where: {drug: metformin, status: active}}
      - tool: list_batches
        args: {product_id: 33446}
        pick: {where: {status: released}, min: expires_on}
      - {tool: refill_prescription, args: {prescription_id: 27473, batch_id: 21378, tablets: 84}}
      - tool: submit
        args: {answer: 15.96}
        computed:
          answer: |-
            SELECT ROUND(step2.tablets_per_fill * step3.price_per_tablet, 2) FROM step2, step3
  - type: recovery
    note: Tries list_suppliers before list_batches.
    score: 0.99
    steps:
      - tool: verify_patient
        args: {full_name: Janine Ueda, date_of_birth: "1961-03-14"}
        reasoning: Identity must be checked before a refill, and names repeat.
      - tool: list_prescriptions
        args: {patient_id: 42457}
        pick: {where: {drug: metformin, status: active}}
        reasoning: Find the active prescription for that drug.
      - {tool: list_suppliers, args: {product_id: 33446}}
      - tool: list_batches
        args: {product_id: 33446}
        pick: {where: {status: released}, min: expires_on}
        reasoning: Take the released batch that expires first.
      - tool: refill_prescription
        args: {prescription_id: 27473, batch_id: 21378, tablets: 84}
        reasoning: Put through one refill of the prescribed size.
      - tool: message_patient
        args:
          patient_id: 42457
          body: Your refill has gone through. Please pay at the counter when you collect it.
        reasoning: Let them know.
      - {tool: submit, args: {answer: 15.96}}
  - type: instructive
    note: Takes the row of list_prescriptions with drug = 'metformin' and status = 'superseded'.
    score: 0
    steps:
      - {tool: verify_patient, args: {full_name: Janine Ueda, date_of_birth: "1961-03-14"}}
      - tool: list_prescriptions
        args: {patient_id: 42457}
        pick: {where: {drug: metformin, status: superseded}}
      - tool: list_batches
        args: {product_id: 29920}
        pick: {where: {status: released}, min: expires_on}
      - {tool: refill_prescription, args: {prescription_id: 23438, batch_id: 18741, tablets: 56}}
      - tool: message_patient
        args:
          patient_id: 42457
          body: Your refill has gone through. Please pay at the counter when you collect it.
      - {tool: submit, args: {answer: 7.84}}

rubric:
  - id: refilled
    check: state
    weight: 0.267
    sql: |-
      SELECT prescription_id, batch_id, tablets FROM refills WHERE prescription_id = 27473
    expect: [[27473, 21378, 84]]
  - id: one_refill_used
    check: state
    weight: 0.267
    sql: |-
      SELECT refills_left FROM prescriptions WHERE id = 27473
    expect: [[3]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT patient_id FROM messages
    expect: [[42457]]
  - id: right_answer
    check: answer
    weight: 0.267
    expect: 15.96
    after_writes: true
    rests_on: [84, 0.19]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: refill a prescription after checking the patient's identity
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
