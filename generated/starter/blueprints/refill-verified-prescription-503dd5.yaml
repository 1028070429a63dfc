# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: refill-verified-prescription-503dd5
complexity: medium

provenance:
  scenario: refill a prescription after checking the patient's identity
  model: model-written
  prompt_version: fabd0571

name: refill-verified-prescription
title: Refill a prescription after an identity check
domain: healthcare
tags: [pharmacy, refill, identity]

seed_sql: |-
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
  INSERT INTO patients VALUES (101, 'Maria Okafor', '1961-03-14', 1), (102, 'Maria Okafor', '1984-11-02', 1), (103, 'Daniel Reyes', '1957-07-23', 1), (104, 'Ingrid Solberg', '1990-01-19', 1), (105, 'Tomas Novak', '1972-09-08', 1);
  INSERT INTO products VALUES (201, 'Metformin 500 mg tablets', 'Store below 25 C', 1), (202, 'Metformin 850 mg tablets', 'Store below 25 C', 1), (203, 'Lisinopril 10 mg tablets', 'Keep dry', 1), (204, 'Sertraline 50 mg tablets', 'Store below 30 C', 1), (205, 'Atorvastatin 20 mg tablets', 'Protect from light', 1);
  INSERT INTO prescriptions VALUES (301, 101, 201, 'metformin', '2024-08-12', 'superseded', 56, 2), (302, 101, 202, 'metformin', '2025-02-17', 'active', 84, 4), (303, 101, 205, 'atorvastatin', '2025-01-09', 'active', 28, 3), (304, 102, 201, 'metformin', '2025-01-27', 'active', 56, 3), (305, 102, 202, 'metformin', '2025-03-11', 'cancelled', 84, 5), (306, 102, 204, 'sertraline', '2023-10-04', 'expired', 28, 1), (307, 103, 203, 'lisinopril', '2023-12-06', 'expired', 30, 1), (308, 103, 205, 'atorvastatin', '2024-11-20', 'active', 28, 2), (309, 103, 203, 'lisinopril', '2025-03-03', 'active', 90, 3), (310, 104, 204, 'sertraline', '2024-09-16', 'superseded', 28, 2), (311, 104, 204, 'sertraline', '2025-02-05', 'active', 42, 5), (312, 104, 204, 'sertraline', '2025-03-21', 'cancelled', 56, 4), (313, 105, 205, 'atorvastatin', '2024-01-15', 'expired', 28, 1), (314, 105, 205, 'atorvastatin', '2025-03-18', 'active', 98, 4), (315, 105, 203, 'lisinopril', '2024-12-10', 'active', 30, 3);
  INSERT INTO batches VALUES (401, 201, '2027-02-28', 'quarantined', 0.14), (402, 201, '2027-06-30', 'released', 0.17), (403, 201, '2028-01-31', 'released', 0.16), (404, 202, '2028-03-31', 'released', 0.21), (405, 202, '2027-01-31', 'recalled', 0.19), (406, 202, '2027-08-31', 'released', 0.23), (407, 203, '2027-05-31', 'released', 0.31), (408, 203, '2027-03-31', 'quarantined', 0.27), (409, 203, '2027-12-31', 'released', 0.34), (410, 204, '2027-04-30', 'recalled', 0.39), (411, 204, '2028-05-31', 'released', 0.47), (412, 204, '2027-09-30', 'released', 0.43), (413, 205, '2028-04-30', 'released', 0.33), (414, 205, '2027-10-31', 'released', 0.37), (415, 205, '2027-07-31', 'quarantined', 0.29);
  INSERT INTO refills VALUES (301, 403, 56), (303, 413, 28), (315, 409, 30);
  INSERT INTO vaccinations VALUES (101, 'Influenza', '2024-10-08'), (102, 'Tetanus', '2022-06-13'), (103, 'Shingles', '2024-04-22'), (104, 'Hepatitis A', '2023-05-30'), (105, 'Influenza', '2024-11-05');
  INSERT INTO appointments VALUES (101, 'Foot check', '2025-06-10'), (102, 'Travel advice', '2025-06-12'), (103, 'Blood pressure check', '2025-06-17'), (104, 'Hearing test', '2025-06-19'), (105, 'Stop smoking support', '2025-06-24');
  INSERT INTO suppliers VALUES (201, 'Northgate Medical'), (202, 'Northgate Medical'), (203, 'Alder Wholesale'), (204, 'Brightwell Pharma'), (205, 'Alder Wholesale');
  INSERT INTO opening_hours VALUES ('High Street', '08:30', '18:30'), ('Riverside', '09:00', '17:00');
  INSERT INTO shifts VALUES ('2025-06-02', 'Priya Nair'), ('2025-06-03', 'Owen Clarke'), ('2025-06-04', 'Lena Fischer');
  INSERT INTO couriers VALUES ('Swift Cycles', 'Town centre'), ('Valley Vans', 'Outer villages');

tools:
  - name: verify_patient
    description: Check a patient's identity by full name and date of birth.
    params:
      - {name: full_name, type: string}
      - {name: date_of_birth, type: string, description: YYYY-MM-DD}
    sql: |-
      SELECT id AS patient_id, full_name FROM patients WHERE full_name = :full_name AND date_of_birth = :date_of_birth
  - name: list_prescriptions
    description: List a patient's prescriptions, with status and tablets per fill.
    params:
      - {name: patient_id, type: integer}
    sql: |-
      SELECT id AS prescription_id, product_id, drug, issued_on, status, tablets_per_fill, refills_left FROM prescriptions WHERE patient_id = :patient_id ORDER BY id
  - name: list_batches
    description: List a product's batches, with expiry, status and price per tablet.
    params:
      - {name: product_id, type: integer}
    sql: |-
      SELECT id AS batch_id, expires_on, status, price_per_tablet FROM batches WHERE product_id = :product_id ORDER BY id
  - name: refill_prescription
    description: Refill a verified patient's prescription from a batch, using up one refill.
    params:
      - {name: prescription_id, type: integer}
      - {name: batch_id, type: integer}
      - {name: tablets, type: integer}
    sql:
      - |-
        INSERT INTO refills (prescription_id, batch_id, tablets) VALUES (:prescription_id, :batch_id, :tablets)
      - |-
        UPDATE prescriptions SET refills_left = refills_left - 1 WHERE id = :prescription_id
    depends_on: [verify_patient]
  - name: message_patient
    description: Send a patient a text message from the pharmacy.
    params:
      - {name: patient_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages (patient_id, body) VALUES (:patient_id, :body)

distractors:
  - name: list_vaccinations
    description: List a patient's vaccinations, with the day each was given.
    params:
      - {name: patient_id, type: integer}
    sql: |-
      SELECT vaccine, given_on FROM vaccinations WHERE patient_id = :patient_id ORDER BY given_on
  - name: list_appointments
    description: List a patient's appointments, with the service and the day.
    params:
      - {name: patient_id, type: integer}
    sql: |-
      SELECT service, day FROM appointments WHERE patient_id = :patient_id ORDER BY day
  - name: list_suppliers
    description: List the wholesalers that supply a product to the pharmacy.
    params:
      - {name: product_id, type: integer}
    sql: |-
      SELECT supplier FROM suppliers WHERE product_id = :product_id ORDER BY supplier
  - name: get_storage_advice
    description: Show the conditions in which a product must be stored.
    params:
      - {name: product_id, type: integer}
    sql: |-
      SELECT storage FROM products WHERE id = :product_id
  - name: close_patient_record
    description: Close a patient's record by full name and date of birth.
    params:
      - {name: full_name, type: string}
      - {name: date_of_birth, type: string, description: YYYY-MM-DD}
    sql: |-
      UPDATE patients SET active = 0 WHERE full_name = :full_name AND date_of_birth = :date_of_birth
  - name: cancel_appointments
    description: Cancel all of a patient's appointments at the pharmacy.
    params:
      - {name: patient_id, type: integer}
    sql: |-
      DELETE FROM appointments WHERE patient_id = :patient_id
  - name: withdraw_product
    description: Withdraw a product from sale at every pharmacy branch.
    params:
      - {name: product_id, type: integer}
    sql: |-
      UPDATE products SET on_sale = 0 WHERE id = :product_id
  - name: list_opening_hours
    description: List the branches, with their opening and closing times.
    sql: |-
      SELECT branch, opens, closes FROM opening_hours ORDER BY branch
  - name: list_shifts
    description: List the rota, with the pharmacist on duty each day.
    sql: |-
      SELECT day, pharmacist FROM shifts ORDER BY day
  - name: list_couriers
    description: List the delivery couriers, with the area each one covers.
    sql: |-
      SELECT name, area FROM couriers ORDER BY name

cases_sql: |-
  SELECT p.full_name, p.date_of_birth, r.drug, p.id AS patient_id, r.id AS prescription_id, b.id AS batch_id, r.tablets_per_fill AS tablets, r.refills_left - 1 AS refills_after, ROUND(r.tablets_per_fill * b.price_per_tablet, 2) AS cost FROM patients p JOIN prescriptions r ON r.patient_id = p.id AND r.status = 'active' JOIN batches b ON b.product_id = r.product_id AND b.status = 'released' WHERE r.issued_on = (SELECT MAX(x.issued_on) FROM prescriptions x WHERE x.patient_id = p.id AND x.status = 'active') AND b.expires_on = (SELECT MIN(y.expires_on) FROM batches y WHERE y.product_id = r.product_id AND y.status = 'released') ORDER BY p.id

request: >-
  {full_name} rang for more {drug} and gave {date_of_birth} as their date of birth. Please check
  their identity, then put through one refill of their active prescription for it, for the
  prescribed number of tablets per fill. Of that product's released batches, use the one that
  expires first. What will the refill cost at that batch's price per tablet? Just the amount, to two
  decimals; they'll pay at the counter. A quick text to tell them it's gone through would be nice,
  but isn't essential.

steps:
  - tool: verify_patient
    args:
      - {name: full_name, source: slot, value: full_name}
      - {name: date_of_birth, source: slot, value: date_of_birth}
    reasoning: Identity must be checked before a refill, and names repeat.
  - tool: list_prescriptions
    args:
      - {name: patient_id, source: cell, value: step1.patient_id}
    pick:
      where:
        - {name: drug, source: slot, value: drug}
        - {name: status, source: literal, value: active}
    reasoning: Find the active prescription for that drug.
  - tool: list_batches
    args:
      - {name: product_id, source: cell, value: step2.product_id}
    pick:
      where:
        - {name: status, source: literal, value: released}
      min: expires_on
    reasoning: Take the released batch that expires first.
  - tool: refill_prescription
    args:
      - {name: prescription_id, source: cell, value: step2.prescription_id}
      - {name: batch_id, source: cell, value: step3.batch_id}
      - {name: tablets, source: cell, value: step2.tablets_per_fill}
    reasoning: Put through one refill of the prescribed size.
  - tool: message_patient
    args:
      - {name: patient_id, source: cell, value: step1.patient_id}
      - name: body
        source: literal
        value: Your refill has gone through. Please pay at the counter when you collect it.
    optional: true
    reasoning: Let them know.

goals:
  - id: refilled
    sql: |-
      SELECT prescription_id, batch_id, tablets FROM refills WHERE prescription_id = :prescription_id
    expect_sql: |-
      SELECT :prescription_id, :batch_id, :tablets
  - id: one_refill_used
    sql: |-
      SELECT refills_left FROM prescriptions WHERE id = :prescription_id
    expect_sql: |-
      SELECT :refills_after
  - id: told
    sql: |-
      SELECT patient_id FROM messages
    expect_sql: |-
      SELECT :patient_id
    optional: true

answer:
  source: query
  value: "SELECT ROUND(step2.tablets_per_fill * step3.price_per_tablet, 2) FROM step2, step3"
  expect_sql: |-
    SELECT :cost

vary:
  people: [patients.full_name, shifts.pharmacist]
  firms: [suppliers.supplier]
  amounts: [batches.price_per_tablet]
  dates: years
  shuffle:
    - patients
    - products
    - prescriptions
    - batches
    - refills
    - vaccinations
    - appointments
    - suppliers
    - opening_hours
    - shifts
    - couriers
