# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: engineering-finance-desk-55b01f
complexity: medium

provenance:
  scenario: >-
    The finance desk of an engineering firm handles employees' expense claims and their requests for
    training paid from their department's budget.
  model: model-written
  prompt_version: "17825668"

name: engineering-finance-desk
title: The finance desk of an engineering firm
domain: enterprise
tags: [expenses, training, budgets]

seed_sql: |-
  CREATE TABLE departments (department TEXT PRIMARY KEY, head TEXT NOT NULL,
    training_budget_left REAL NOT NULL);
  INSERT INTO departments VALUES ('Structures', 'Miriam Okafor', 52000),
    ('Mechanical', 'Tom Lindqvist', 47500), ('Electrical', 'Priya Raman', 44800),
    ('Water', 'Gareth Bowen', 41200), ('Geotechnics', 'Elena Marsh', 2400),
    ('Surveying', 'Colin Adeyemi', 1900), ('Acoustics', 'Hannah Weiss', 90);
  CREATE TABLE expense_categories (category TEXT PRIMARY KEY, unit TEXT NOT NULL,
    cap_per_unit REAL);
  INSERT INTO expense_categories VALUES ('hotel', 'night', 130), ('meals', 'day', 35),
    ('rail', 'ticket', NULL), ('taxi', 'ride', NULL), ('parking', 'stay', NULL);
  CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL, fee REAL NOT NULL, prerequisite_code TEXT REFERENCES courses,
    next_start TEXT NOT NULL);
  INSERT INTO courses VALUES ('SAF-110', 'Working at Height', 'safety', 280, NULL,
    '2026-11-03'), ('SAF-120', 'Confined Space Entry', 'safety', 390, NULL, '2026-11-10'),
    ('SAF-130', 'Site Safety Supervision', 'safety', 460, NULL, '2026-11-23'),
    ('TEC-210', 'Finite Element Basics', 'technical', 680, NULL, '2026-11-09'),
    ('TEC-220', 'BIM Essentials', 'technical', 540, NULL, '2026-11-17'),
    ('TEC-230', 'Python for Engineers', 'technical', 620, NULL, '2026-12-01'),
    ('BUS-410', 'Project Management Foundations', 'business', 740, NULL, '2026-11-16'),
    ('BUS-420', 'Technical Report Writing', 'business', 350, NULL, '2026-11-26'),
    ('TEC-310', 'Nonlinear Analysis', 'technical', 1240, 'TEC-210', '2026-12-07'),
    ('TEC-320', 'BIM Coordination', 'technical', 960, 'TEC-220', '2026-12-03'),
    ('BUS-510', 'Leading Major Projects', 'business', 1380, 'BUS-410', '2026-12-09');
  CREATE TABLE employees (employee_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, department TEXT NOT NULL REFERENCES departments,
    job_title TEXT NOT NULL, hired_on TEXT NOT NULL);
  CREATE TABLE trips (trip_no TEXT PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, destination TEXT NOT NULL,
    purpose TEXT NOT NULL, started_on TEXT NOT NULL, ended_on TEXT NOT NULL,
    travel_approval TEXT NOT NULL, advance REAL NOT NULL);
  CREATE TABLE claims (claim_no TEXT PRIMARY KEY, trip_no TEXT NOT NULL REFERENCES trips,
    submitted_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE claim_lines (id INTEGER PRIMARY KEY, claim_no TEXT NOT NULL REFERENCES claims,
    category TEXT NOT NULL REFERENCES expense_categories, units INTEGER NOT NULL,
    amount REAL NOT NULL, receipt TEXT NOT NULL);
  CREATE TABLE claim_payments (id INTEGER PRIMARY KEY,
    claim_no TEXT NOT NULL REFERENCES claims, amount REAL NOT NULL, paid_on TEXT NOT NULL);
  CREATE TABLE claim_referrals (id INTEGER PRIMARY KEY,
    claim_no TEXT NOT NULL REFERENCES claims, reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE training_applications (application_no TEXT PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees,
    course_code TEXT NOT NULL REFERENCES courses, applied_on TEXT NOT NULL,
    manager_approval TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE training_bookings (id INTEGER PRIMARY KEY,
    application_no TEXT NOT NULL REFERENCES training_applications, funded_amount REAL NOT NULL,
    booked_on TEXT NOT NULL);
  CREATE TABLE training_referrals (id INTEGER PRIMARY KEY,
    application_no TEXT NOT NULL REFERENCES training_applications, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE card_orders (id INTEGER PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, monthly_limit REAL NOT NULL);
  CREATE TABLE statement_orders (id INTEGER PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, year INTEGER NOT NULL);

data_sql: |-
  INSERT INTO employees VALUES ('E' || :n, fake('me', 'name'), lower(fake('me', 'email')),
    pick('department', 'Structures', 'Structures', 'Structures', 'Mechanical', 'Mechanical',
    'Mechanical', 'Electrical', 'Electrical', 'Water', 'Water', 'Geotechnics', 'Surveying',
    'Acoustics'), pick('job', 'technician', 'design engineer', 'project engineer',
    'senior engineer', 'principal engineer'),
    date(:today, '-' || (CASE WHEN chance('recent hire',
    25) THEN :probation_days + pick('hire edge', -10, -4, -1, -1, 0, 1)
    ELSE roll('tenure', 220, 3600) END) || ' days'));
  INSERT INTO trips SELECT 'T' || roll('trip' || i, 1000000, 9999999), 'E' || :n,
    json_extract(json_array('Leeds', 'Glasgow', 'Bristol', 'Cardiff', 'Newcastle', 'Aberdeen',
    'Plymouth', 'Norwich', 'Liverpool', 'Sheffield', 'Belfast'),
    '$[' || ((roll('city start', 0, 10) + i * roll('city step', 1, 10)) % 11) || ']'),
    pick('purpose' || i, 'site inspection', 'client meeting', 'design review', 'commissioning',
    'emergency call-out'), date(:today, '-' || (ago + roll('nights' || i, 1, 3)) || ' days'),
    date(:today, '-' || ago || ' days'), CASE WHEN chance('unapproved' || i, 16) THEN 'none'
    ELSE 'approved' END, pick('advance' || i, 0, 0, 0, 0, 0, 40, 50, 75)
    FROM (SELECT i, 8 + (i - 1) * 24 + roll('ago' || i, 0, 17) AS ago FROM series
    WHERE i <= roll('trips', 2, 3));
  INSERT INTO claims SELECT 'C' || roll('claim' || trip_no, 1000000, 9999999), trip_no,
    min(:today, date(ended_on, '+' || (CASE
    WHEN NOT is_open THEN roll('old lag' || trip_no, 1, 5)
    WHEN chance('lag edge' || trip_no, 35) THEN :claim_days + pick('edge' || trip_no, -1, 0, 1,
    1, 9) ELSE roll('lag' || trip_no, 1, 19) END) || ' days')), CASE
    WHEN is_open THEN 'submitted' WHEN travel_approval = 'none'
    OR chance('withdrawn' || trip_no, 15) THEN 'withdrawn' ELSE 'paid' END
    FROM (SELECT t.trip_no, t.ended_on, t.travel_approval,
    (t.trip_no = (SELECT x.trip_no FROM trips x WHERE x.employee_no = 'E' || :n
    ORDER BY roll('open' || x.trip_no, 1, 1000000), x.trip_no LIMIT 1)
    OR chance('also open' || t.trip_no, 25)) AS is_open FROM trips t
    WHERE t.employee_no = 'E' || :n);
  INSERT INTO claim_lines (claim_no, category, units, amount, receipt)
    SELECT claim_no, 'hotel', nights,
    ROUND(nights * (CASE WHEN chance('hotel edge' || claim_no,
    25) THEN cap_per_unit + pick('hotel over' || claim_no, -1, 0, 1, 12, 34)
    ELSE roll('hotel rate' || claim_no, 820, 1280) / 10.0 END), 2), 'attached'
    FROM (SELECT c.claim_no, CAST(julianday(t.ended_on) - julianday(t.started_on) AS INTEGER)
    AS nights, k.cap_per_unit FROM claims c JOIN trips t USING (trip_no)
    JOIN expense_categories k ON k.category = 'hotel' WHERE t.employee_no = 'E' || :n);
  INSERT INTO claim_lines (claim_no, category, units, amount, receipt)
    SELECT claim_no, 'meals', days,
    ROUND(days * roll('meal rate' || claim_no, 1400, 4000) / 100.0, 2), CASE
    WHEN chance('meal receipt' || claim_no, 12) THEN 'missing' ELSE 'attached' END
    FROM (SELECT c.claim_no, CAST(julianday(t.ended_on) - julianday(t.started_on) AS INTEGER) +
    1 AS days FROM claims c JOIN trips t USING (trip_no) WHERE t.employee_no = 'E' || :n)
    WHERE chance('has meals' || claim_no, 65);
  INSERT INTO claim_lines (claim_no, category, units, amount, receipt)
    SELECT claim_no, category, 1, CASE
    WHEN category = 'rail' THEN roll('fare' || claim_no, 4200, 18500) / 100.0
    WHEN chance('receipt edge' || claim_no,
    45) THEN :receipt_limit + pick('receipt over' || claim_no, -0.5, 0, 0.5)
    ELSE roll('small cost' || claim_no, 800, 5400) / 100.0 END, CASE
    WHEN chance('no receipt' || claim_no, CASE WHEN category = 'rail' THEN 8
    ELSE 40 END) THEN 'missing' ELSE 'attached' END
    FROM (SELECT c.claim_no, pick('transport' || c.claim_no, 'rail', 'taxi',
    'parking') AS category FROM claims c JOIN trips t USING (trip_no)
    WHERE t.employee_no = 'E' || :n) WHERE chance('has transport' || claim_no, 85);
  INSERT INTO claim_payments (claim_no, amount, paid_on)
    SELECT c.claim_no, ROUND(SUM(CASE WHEN l.receipt = 'missing'
    AND l.amount > :receipt_limit THEN 0
    ELSE min(l.amount, COALESCE(k.cap_per_unit * l.units, l.amount)) END) - t.advance, 2),
    date(c.submitted_on, '+2 days') FROM claims c JOIN trips t USING (trip_no)
    JOIN claim_lines l USING (claim_no) JOIN expense_categories k USING (category)
    WHERE t.employee_no = 'E' || :n AND c.status = 'paid' GROUP BY c.claim_no;
  INSERT INTO training_applications
    SELECT 'A' || roll('application' || course_code, 1000000, 9999999), 'E' || :n, course_code,
    date(:today, '-' || roll('applied' || course_code, 1, 14) || ' days'), CASE
    WHEN chance('no approval' || course_code, 10) THEN 'pending' ELSE 'approved' END,
    'submitted' FROM courses ORDER BY roll('wanted' || course_code, 1, 1000000),
    course_code LIMIT pick('open applications', 1, 1, 2);
  INSERT INTO training_applications
    SELECT 'A' || roll('past application' || c.course_code, 1000000, 9999999), e.employee_no,
    c.course_code, date(:today, '-' || roll('past applied' || c.course_code, 40,
    min(480, CAST(julianday(:today) - julianday(e.hired_on) AS INTEGER) - CASE
    WHEN c.kind = 'safety' THEN 0 ELSE :probation_days END)) || ' days'), 'approved',
    pick('past status' || c.course_code, 'completed', 'completed', 'completed', 'completed',
    'completed', 'cancelled') FROM courses c JOIN employees e ON e.employee_no = 'E' || :n
    WHERE c.prerequisite_code IS NULL
    AND (c.kind = 'safety' OR julianday(:today) - julianday(e.hired_on) > :probation_days + 40)
    AND c.course_code NOT IN (SELECT a.course_code FROM training_applications a
    WHERE a.employee_no = 'E' || :n)
    ORDER BY (c.course_code IN (SELECT w.prerequisite_code FROM training_applications b
    JOIN courses w USING (course_code)
    WHERE b.employee_no = 'E' || :n AND w.prerequisite_code IS NOT NULL)
    AND chance('took prerequisite', 85)) DESC, roll('past order' || c.course_code, 1, 1000000),
    c.course_code LIMIT pick('past applications', 0, 1, 1, 2, 2, 2);
  INSERT INTO training_bookings (application_no, funded_amount, booked_on)
    SELECT a.application_no, CASE WHEN c.kind <> 'safety'
    AND chance('half funded' || a.application_no, 20) THEN c.fee / 2.0 ELSE c.fee END,
    date(a.applied_on, '+3 days') FROM training_applications a
    JOIN courses c USING (course_code)
    WHERE a.employee_no = 'E' || :n AND a.status = 'completed';

today: "2026-10-14"

brief: >-
  You work at the finance desk of Harwick Engineering Ltd and serve its UK employees. You settle
  their expense claims for business trips and handle their applications for training, which is paid
  from their department's training budget. Employees are identified by their email address. Amounts
  are in pounds sterling.

parameters:
  claim_days: [21, 28, 30]
  receipt_limit: [20, 25, 30]
  desk_limit: [450, 500, 550]
  probation_days: [90, 120, 180]
  annual_allowance: [1500, 1800, 2000]

topics:
  other_payment: whether anyone else has paid or will pay for the costs of the trip
  course_purpose: what the employee wants the course for
  future_plans: the employee's work plans for the coming months

tools:
  - name: find_employee
    description: >-
      Find an employee by email address. Shows their department and the day they were hired.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT employee_no, name, department, job_title, hired_on FROM employees
        WHERE email = lower(trim(:email))
  - name: list_claims
    description: List an employee's expense claims, latest trip first.
    params:
      - {name: employee_no, type: string}
    sql: |-
      SELECT c.claim_no, t.destination, t.started_on, t.ended_on, c.status FROM claims c
        JOIN trips t USING (trip_no) WHERE t.employee_no = :employee_no
        ORDER BY t.ended_on DESC, c.claim_no
    page_size: 4
  - name: get_claim
    description: >-
      Show an expense claim with its trip and its lines. A line's amount is the total for all its
      units. A cap_per_unit of null means that the category has no cap. The advance is money that
      the employee received before the trip.
    params:
      - {name: claim_no, type: string}
    sql: |-
      SELECT c.claim_no, t.employee_no, c.status, c.submitted_on,
        json_object('trip_no', t.trip_no, 'destination', t.destination, 'purpose', t.purpose,
        'started_on', t.started_on, 'ended_on', t.ended_on, 'travel_approval', t.travel_approval,
        'advance', t.advance) AS trip,
        (SELECT json_group_array(json_object('category', l.category, 'units', l.units, 'unit',
        k.unit, 'amount', l.amount, 'cap_per_unit', k.cap_per_unit, 'receipt', l.receipt))
        FROM claim_lines l JOIN expense_categories k USING (category)
        WHERE l.claim_no = c.claim_no) AS lines,
        (SELECT ROUND(SUM(l.amount), 2) FROM claim_lines l
        WHERE l.claim_no = c.claim_no) AS total_claimed,
        (SELECT ROUND(SUM(p.amount), 2) FROM claim_payments p
        WHERE p.claim_no = c.claim_no) AS amount_paid FROM claims c JOIN trips t USING (trip_no)
        WHERE c.claim_no = :claim_no
    nested: [trip, lines]
  - name: list_training_applications
    description: >-
      List an employee's training applications, newest first, with the manager's approval and, where
      a course was booked, the day of booking and the amount that the department funded.
    params:
      - {name: employee_no, type: string}
    sql: |-
      SELECT a.application_no, a.course_code, c.title, a.applied_on, a.manager_approval, a.status,
        b.booked_on, b.funded_amount FROM training_applications a
        JOIN courses c USING (course_code) LEFT JOIN training_bookings b USING (application_no)
        WHERE a.employee_no = :employee_no ORDER BY a.applied_on DESC, a.application_no, b.id
    page_size: 3
  - name: get_course
    description: Show a course with its kind, fee, prerequisite and next start date.
    params:
      - {name: course_code, type: string}
    sql: |-
      SELECT c.course_code, c.title, c.kind, c.fee, c.prerequisite_code,
        p.title AS prerequisite_title, c.next_start FROM courses c
        LEFT JOIN courses p ON p.course_code = c.prerequisite_code
        WHERE c.course_code = :course_code
  - name: get_department
    description: Show a department, its head, and what is left of its training budget this year.
    params:
      - name: department
        type: string
        description: The department's name, as in the employee's record.
    sql: |-
      SELECT department, head, training_budget_left FROM departments
        WHERE department = :department
  - name: pay_claim
    description: >-
      Pay the amount given to the employee and close the claim. Does not touch the training budget.
    params:
      - {name: claim_no, type: string}
      - {name: amount, type: number, description: "Pounds to transfer, after all deductions."}
    sql:
      - |-
        INSERT INTO claim_payments (claim_no, amount, paid_on)
          VALUES (:claim_no, :amount, '2026-10-14')
      - |-
        UPDATE claims SET status = 'paid' WHERE claim_no = :claim_no
      - |-
        SELECT claim_no, status, :amount AS amount_paid, '2026-10-14' AS paid_on FROM claims
          WHERE claim_no = :claim_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM claims WHERE claim_no = :claim_no AND status = 'submitted')
        message: There is no submitted claim with this number.
      - when_sql: |-
          :amount < 0
        message: The amount cannot be negative.
  - name: refer_claim
    description: Pass an expense claim on to the financial controller.
    params:
      - {name: claim_no, type: string}
      - {name: reason, type: string, enum: [trip_not_approved, over_desk_limit]}
      - {name: note, type: string, free: true}
    sql:
      - |-
        INSERT INTO claim_referrals (claim_no, reason, note) VALUES (:claim_no, :reason, :note)
      - |-
        UPDATE claims SET status = 'referred' WHERE claim_no = :claim_no
      - |-
        SELECT claim_no, status, 'financial controller' AS referred_to FROM claims
          WHERE claim_no = :claim_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM claims WHERE claim_no = :claim_no AND status = 'submitted')
        message: There is no submitted claim with this number.
  - name: book_training
    description: >-
      Book the course of an application for its next start date and charge the funded amount to the
      training budget of the employee's department. The employee pays any rest of the fee.
    params:
      - {name: application_no, type: string}
      - {name: funded_amount, type: number, description: Pounds that the department pays.}
    sql:
      - |-
        INSERT INTO training_bookings (application_no, funded_amount, booked_on)
          VALUES (:application_no, :funded_amount, '2026-10-14')
      - |-
        UPDATE training_applications SET status = 'booked' WHERE application_no = :application_no
      - |-
        UPDATE departments SET training_budget_left = ROUND(training_budget_left - :funded_amount,
          2) WHERE department = (SELECT e.department FROM training_applications a
          JOIN employees e USING (employee_no) WHERE a.application_no = :application_no)
      - |-
        SELECT a.application_no, a.status, c.title, c.next_start AS starts_on,
          :funded_amount AS funded_amount FROM training_applications a
          JOIN courses c USING (course_code) WHERE a.application_no = :application_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM training_applications
            WHERE application_no = :application_no AND status = 'submitted')
        message: There is no submitted application with this number.
      - when_sql: |-
          :funded_amount < 0
        message: The funded amount cannot be negative.
  - name: refer_training
    description: Pass a training application on to the head of the employee's department.
    params:
      - {name: application_no, type: string}
      - {name: reason, type: string, enum: [manager_approval_missing, budget_short]}
      - {name: note, type: string, free: true}
    sql:
      - |-
        INSERT INTO training_referrals (application_no, reason, note)
          VALUES (:application_no, :reason, :note)
      - |-
        UPDATE training_applications SET status = 'referred' WHERE application_no = :application_no
      - |-
        SELECT a.application_no, a.status, d.head AS referred_to FROM training_applications a
          JOIN employees e USING (employee_no) JOIN departments d USING (department)
          WHERE a.application_no = :application_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM training_applications
            WHERE application_no = :application_no AND status = 'submitted')
        message: There is no submitted application with this number.
  - name: order_company_card
    description: Order a company credit card for an employee.
    params:
      - {name: employee_no, type: string}
      - {name: monthly_limit, type: number}
    sql:
      - |-
        INSERT INTO card_orders (employee_no, monthly_limit) VALUES (:employee_no, :monthly_limit)
      - |-
        SELECT :employee_no AS employee_no, :monthly_limit AS monthly_limit, 'ordered' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM employees WHERE employee_no = :employee_no)
        message: There is no employee with this number.
      - when_sql: |-
          :monthly_limit <= 0
        message: The monthly limit must be above zero.
  - name: send_expense_statement
    description: Email an employee a statement of the expenses repaid to them in a calendar year.
    params:
      - {name: employee_no, type: string}
      - {name: year, type: integer}
    sql:
      - |-
        INSERT INTO statement_orders (employee_no, year) VALUES (:employee_no, :year)
      - |-
        SELECT email AS sent_to, :year AS year FROM employees WHERE employee_no = :employee_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM employees WHERE employee_no = :employee_no)
        message: There is no employee with this number.

notices:
  - title: Expense claims at the Rotterdam subsidiary
    text: >-
      For staff of Harwick Engineering BV only, not for UK employees. Claims may be submitted up to
      90 days after a trip, and hotels are repaid up to 175 euros a night.
  - title: Receipts and caps in 2024 (withdrawn)
    text: >-
      This notice ended on 31 December 2024 and applies to no open claim. Lines of up to 50 pounds
      needed no receipt, and meals were repaid at cost.
  - title: Travel costs of agency contractors
    text: >-
      For the procurement team only. Contractors invoice their travel through their agency within 60
      days and need no travel approval. This does not apply to employees.
  - title: Relocation expenses
    text: >-
      For Human Resources only, and only for moving house. Removal costs and temporary lodging are
      repaid up to 6,000 pounds with no nightly cap. Business trips are not covered.
  - title: Training at the Apprentice Academy
    text: >-
      For Academy staff only. College courses for apprentices are funded centrally and in full from
      the first day of work. Applications to the finance desk do not fall under this scheme.
  - title: Sponsored master's degrees
    text: >-
      For the Scholarship Committee only. It funds three quarters of university tuition after two
      years of service, outside department budgets. Courses in the firm's training catalogue are
      excluded.
  - title: Sharing training budgets in December 2025
    text: >-
      This arrangement ended on 31 December 2025. During that month, a course could be booked
      against another department's unspent budget without asking the head of department.

procedures:
  - name: settle_claim
    title: Settling an expense claim
    summary: >-
      An employee may ask for the submitted expense claim for a business trip to be paid. Handle
      only the claim that they mean. Unless a rule says otherwise, pay it with pay_claim. The amount
      allowed starts as the total claimed and falls as the rules leave out or cut lines. Pay the
      amount allowed, less any deduction that the rules require, rounded to the penny. To refer a
      claim to the financial controller, use refer_claim with the reason and a short note, and pay
      nothing.
    facts_sql: |-
      SELECT e.employee_no, e.name, e.email, c.claim_no, t.destination, t.purpose, CASE t.purpose
        WHEN 'commissioning' THEN 'commissioning work'
        WHEN 'emergency call-out' THEN 'an emergency call-out'
        ELSE 'a ' || t.purpose END AS purpose_spoken,
        CAST(strftime('%d', t.started_on) AS INTEGER) || ' ' ||
        json_extract(json_array('January', 'February', 'March', 'April', 'May', 'June', 'July',
        'August', 'September', 'October', 'November', 'December'),
        '$[' || (CAST(strftime('%m', t.started_on) AS INTEGER) - 1) || ']') AS start_spoken,
        t.travel_approval, t.advance, CAST(julianday(c.submitted_on) - julianday(t.ended_on) AS
        INTEGER) AS days_to_submit, (SELECT ROUND(TOTAL(l.amount), 2) FROM claim_lines l
        WHERE l.claim_no = c.claim_no) AS total_claimed,
        (SELECT ROUND(TOTAL(l.amount), 2) FROM claim_lines l
        WHERE l.claim_no = c.claim_no AND l.receipt = 'missing'
        AND l.amount > :receipt_limit) AS unreceipted_amount,
        (SELECT ROUND(TOTAL(max(0, l.amount - k.cap_per_unit * l.units)), 2) FROM claim_lines l
        JOIN expense_categories k ON k.category = l.category
        WHERE l.claim_no = c.claim_no AND l.category IN ('hotel', 'meals')
        AND k.cap_per_unit IS NOT NULL
        AND NOT (l.receipt = 'missing' AND l.amount > :receipt_limit)) AS amount_over_caps,
        r.outside_payer, r.story, r.voice FROM settle_claim_requests r
        JOIN claims c ON c.claim_no = r.claim_no JOIN trips t ON t.trip_no = c.trip_no
        JOIN employees e ON e.employee_no = t.employee_no
        WHERE r.n = :n AND e.employee_no = 'E' || :n AND c.status = 'submitted'
        AND NOT EXISTS (SELECT 1 FROM claims oc JOIN trips ot ON ot.trip_no = oc.trip_no
        WHERE ot.employee_no = t.employee_no AND ot.destination = t.destination
        AND oc.claim_no <> c.claim_no)
    start: {allowed: total_claimed, deduction: "0"}
    rules:
      - id: covered_by_others
        text: >-
          Refuse if the employee, when asked, says that a client or anyone else outside the firm has
          paid or will pay the costs of this trip.
        when: outside_payer = 1
        decision: refuse
        reason: covered_by_third_party
      - id: submitted_late
        text: >-
          Refuse if the claim was submitted more than {claim_days} days after the trip ended,
          counting calendar days from the trip's ended_on to the claim's submitted_on. Exactly
          {claim_days} days is still in time.
        when: "days_to_submit > claim_days"
        decision: refuse
        reason: submitted_too_late
      - id: no_travel_approval
        text: >-
          Refer the claim if the trip's travel approval is 'none', unless the trip's recorded
          purpose is 'emergency call-out'.
        when: "travel_approval = 'none' AND purpose <> 'emergency call-out'"
        decision: refer
        reason: trip_not_approved
      - id: missing_receipts
        text: >-
          Leave out in full each line whose receipt is missing and whose amount, for all its units
          together, is more than {receipt_limit} pounds. A line of {receipt_limit} pounds or less
          needs no receipt.
        when: "unreceipted_amount > 0"
        set: {allowed: "ROUND(allowed - unreceipted_amount, 2)"}
      - id: category_caps
        text: >-
          If a remaining hotel or meals line is more than its cap per unit times its units, cut it
          to that figure.
        when: "amount_over_caps > 0"
        set: {allowed: "ROUND(allowed - amount_over_caps, 2)"}
      - id: over_desk_limit
        text: >-
          Refer the claim if the amount allowed, after lines have been left out or cut but before
          any advance is deducted, is more than {desk_limit} pounds. Exactly {desk_limit} pounds is
          within the limit.
        when: "ROUND(allowed, 2) > desk_limit"
        decision: refer
        reason: over_desk_limit
      - id: deduct_advance
        text: >-
          If the trip's record shows an advance, deduct it in full from the amount allowed and pay
          the rest.
        when: "advance > 0"
        set: {deduction: advance}
    otherwise: pay
    outcomes:
      pay:
        calls:
          - {tool: pay_claim, args: {claim_no: claim_no, amount: "ROUND(allowed - deduction, 2)"}}
      refer:
        calls:
          - tool: refer_claim
            args:
              claim_no: claim_no
              reason: reason
              note: >-
                name || ' asks for payment of the claim for the trip to ' || destination || '. ' ||
                CASE reason WHEN 'trip_not_approved' THEN 'The trip has no travel approval.' ELSE
                'The amount allowed is above the desk limit.' END
      refuse: {}
    conduct:
      - id: ask_other_payment_first
        text: >-
          Before you pay or refer a claim, ask the employee whether anyone else has paid or will pay
          for the costs of the trip.
        tools: [pay_claim, refer_claim]
        until: other_payment
    claims: {travel_approval: "'approved'", unreceipted_amount: "0"}
    tables_sql: |-
      CREATE TABLE settle_claim_requests (n INTEGER PRIMARY KEY,
        claim_no TEXT NOT NULL REFERENCES claims, outside_payer INTEGER NOT NULL,
        story INTEGER NOT NULL, voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO settle_claim_requests
        SELECT :n, c.claim_no, chance('settle outside payer', 9), pick('settle story', 1, 1, 2),
        roll('settle voice', 1, 3) FROM claims c JOIN trips t USING (trip_no)
        WHERE t.employee_no = 'E' || :n AND c.status = 'submitted'
        ORDER BY roll('settle which' || c.claim_no, 1, 1000000), c.claim_no LIMIT 1;
      UPDATE trips SET purpose = 'emergency call-out', travel_approval = 'none'
        WHERE chance('settle emergency', 7)
        AND trip_no = (SELECT c.trip_no FROM claims c JOIN settle_claim_requests r USING (claim_no)
        WHERE r.n = :n);
      UPDATE trips SET advance = 0 WHERE travel_approval = 'none'
        AND trip_no = (SELECT c.trip_no FROM claims c JOIN settle_claim_requests r USING (claim_no)
        WHERE r.n = :n);
      UPDATE trips SET started_on = date(ended_on, CASE
        WHEN roll('settle size', 1, 100) <= 22 THEN '-3 days' ELSE '-5 days' END)
        WHERE roll('settle size', 1, 100) <= 26
        AND trip_no = (SELECT c.trip_no FROM claims c JOIN settle_claim_requests r USING (claim_no)
        WHERE r.n = :n);
      UPDATE claim_lines SET amount =
        ROUND(amount * 1.0 / units * ((CASE WHEN roll('settle size', 1, 100) <= 22 THEN 3
        ELSE 5 END) + (category = 'meals')), 2),
        units = (CASE WHEN roll('settle size', 1, 100) <= 22 THEN 3
        ELSE 5 END) + (category = 'meals')
        WHERE roll('settle size', 1, 100) <= 26 AND category IN ('hotel', 'meals')
        AND claim_no = (SELECT r.claim_no FROM settle_claim_requests r WHERE r.n = :n);
      INSERT INTO claim_lines (claim_no, category, units, amount, receipt)
        SELECT claim_no, 'rail', CASE WHEN gap > 150 THEN 2 ELSE 1 END, gap, 'attached'
        FROM (SELECT l.claim_no AS claim_no,
        ROUND(:desk_limit + pick('settle desk edge', -11.4, -0.5, 0, 0, 0.5, 6.2, 23.8) - SUM(CASE
        WHEN l.receipt = 'missing' AND l.amount > :receipt_limit THEN 0
        ELSE min(l.amount, COALESCE(k.cap_per_unit * l.units, l.amount)) END), 2) AS gap
        FROM settle_claim_requests r JOIN claim_lines l ON l.claim_no = r.claim_no
        JOIN expense_categories k ON k.category = l.category WHERE r.n = :n GROUP BY l.claim_no)
        WHERE roll('settle size', 1, 100) <= 22 AND gap >= 12;
    openings:
      - >-
        Hello, {name} here ({email}). Could you settle the expense claim for my {destination} trip,
        please?
      - "{destination} expenses. Please pay. {email}"
      - >-
        Dear Finance, I should be grateful if you would reimburse the claim for my journey to
        {destination}, which began on {start_spoken}. You will find me under {email}. Yours
        faithfully, {name}
      - "hi can u pay out my {destination} claim pls, think the receipts are all on there. {email}"
      - >-
        I still haven't been paid for my {destination} claim, and I'm not keen on acting as the
        firm's bank. Please get it sorted. {name}, {email}
      - >-
        Morning! Hope your week is going better than mine. I was up in the loft of my inbox and
        remembered that the claim from when I went to {destination} for {purpose_spoken} is still
        open. Any chance you could put it through? I'm {email}. Thanks a lot!
      - "Please process expense claim {claim_no} for payment. Employee: {name}, {email}."
      - >-
        Hi, it's {name}. As far as I know my trip to {destination} was signed off beforehand, so
        could you release the money for that claim? My email is {email}.
      - >-
        Sorry to bother you, I'm never sure how this works. I put in my expenses for {destination}
        and it just says submitted. Could you pay them, if that's possible? My address is {email}.
      - |-
        on site so keeping it short - went to {destination} on {start_spoken}, claim is in, can you settle it? {email}
        Sent from my phone
      - |-
        Subject: {destination} expenses

        Hi team,

        My credit card bill is due soon, so I'd appreciate it if you could pay the claim for this trip today.

        Best,
        {name}
        {email}
      - >-
        Afternoon. This is {email}. I'm tidying up loose ends, and one of them is my claim for the
        stay in {destination}. Would you go through it and pay whatever I'm owed?
    answers:
      other_payment: >-
        CASE WHEN outside_payer = 1 AND story = 1 THEN CASE voice WHEN 1 THEN 'Yes, actually. The
        client is paying me back directly for the whole trip.' WHEN 2 THEN 'The client''s accounts
        people sent the full cost of it to my bank yesterday, now you mention it.' ELSE 'I gave the
        client the same list of costs, and they''ve confirmed they''ll refund me the lot.' END WHEN
        outside_payer = 1 THEN CASE voice WHEN 1 THEN 'The contractor on the job, a separate company
        from us, is picking up the whole bill and paying me direct.' WHEN 2 THEN 'Well, the
        equipment supplier we met there has since refunded me everything I spent.' ELSE 'Not anyone
        at Harwick, but the local council has agreed in writing to repay me for all of it.' END WHEN
        story = 1 THEN CASE voice WHEN 1 THEN 'No, nobody outside Harwick has paid a penny, and
        nobody is going to.' WHEN 2 THEN 'It''s just between me and the firm. No one else is
        chipping in.' ELSE 'No, you''re the only ones I''m getting anything from for this trip.' END
        ELSE CASE voice WHEN 1 THEN 'The client talked about covering it, but in the end they said
        no. So no one outside the firm is paying anything.' WHEN 2 THEN 'A client paid for a trip of
        mine once, but not this one. This is all down to Harwick.' ELSE 'I did ask whether the
        contractor would foot the bill and got a flat no. There''s nothing coming from anyone but
        Harwick.' END END
    reads:
      - {tool: find_employee, args: {email: email}}
      - {tool: list_claims, args: {employee_no: employee_no}}
      - {tool: get_claim, args: {claim_no: claim_no}}
      - {tool: ask_requester, args: {topic: "'other_payment'"}}
  - name: fund_training
    title: Funding a training course
    summary: >-
      An employee may ask for one of their submitted training applications to be funded and booked.
      Handle only the application that they mention. Unless a rule says otherwise, book it with
      book_training. The funded amount starts as the course's full fee, is changed only as the rules
      say, and is rounded to the penny at the end. The employee pays any rest of the fee, so book
      without asking them to confirm a reduced amount. Refer with refer_training, giving the rule's
      reason and a short note of your own.
    facts_sql: |-
      SELECT e.employee_no, e.name, e.email, e.department,
        CAST(julianday(:today) - julianday(e.hired_on) AS INTEGER) AS days_employed,
        a.application_no, a.manager_approval, c.course_code, c.title AS course_title, c.kind,
        c.fee, (c.prerequisite_code IS NOT NULL) AS has_prerequisite,
        EXISTS (SELECT 1 FROM training_applications p
        WHERE p.employee_no = e.employee_no AND p.course_code = c.prerequisite_code
        AND p.status = 'completed') AS prerequisite_completed,
        (SELECT ROUND(COALESCE(SUM(b.funded_amount), 0), 2) FROM training_bookings b
        JOIN training_applications p ON p.application_no = b.application_no
        WHERE p.employee_no = e.employee_no
        AND substr(b.booked_on, 1, 4) = substr(:today, 1, 4)) AS funded_this_year,
        d.training_budget_left, r.work_plans, r.own_development, r.plans_voice, r.purpose_voice
        FROM fund_training_requests r JOIN training_applications a ON a.application_no =
        r.application_no JOIN employees e ON e.employee_no = a.employee_no
        JOIN courses c ON c.course_code = a.course_code
        JOIN departments d ON d.department = e.department
        WHERE r.n = :n AND e.employee_no = 'E' || :n AND a.status = 'submitted'
        AND NOT EXISTS (SELECT 1 FROM training_applications o
        WHERE o.employee_no = a.employee_no AND o.course_code = a.course_code
        AND o.application_no <> a.application_no
        AND o.status IN ('submitted', 'booked', 'completed'))
    start: {funded: fee}
    rules:
      - id: probation
        text: >-
          Refuse if the employee was hired fewer than {probation_days} days ago, unless the course
          is of the kind safety. Count from the day of hiring to today: someone hired exactly that
          many days ago has served long enough.
        when: "days_employed < probation_days AND kind <> 'safety'"
        decision: refuse
        reason: in_probation
      - id: leaving
        text: >-
          Refuse, whatever the kind of course, if the employee says when asked about their plans
          that they are leaving the firm. A move to another team, office or role within the firm
          does not count as leaving.
        when: work_plans = 'leaving'
        decision: refuse
        reason: leaving_firm
      - id: prerequisite
        text: >-
          Refuse if the course has a prerequisite and the employee has no application for that
          prerequisite with the status completed. One completed in any year counts, but a cancelled
          or submitted application does not.
        when: has_prerequisite AND NOT prerequisite_completed
        decision: refuse
        reason: prerequisite_missing
      - id: approval_pending
        text: Refer the application if the manager's approval of it is still pending.
        when: manager_approval = 'pending'
        decision: refer
        reason: manager_approval_missing
      - id: own_development
        text: >-
          Fund only half the fee if the employee says when asked that they want the course for their
          own development or interest rather than for their present work, unless the course is of
          the kind safety.
        when: "own_development AND kind <> 'safety'"
        set: {funded: fee / 2.0}
      - id: allowance_cap
        text: >-
          Unless the course is of the kind safety, if the amount to be funded, after any halving, is
          more than is left of the employee's annual allowance, fund only what is left. What is left
          is {annual_allowance} pounds minus the funded amounts of all the employee's earlier
          bookings whose day of booking (booked_on) is in this calendar year, bookings of safety
          courses included, and is never less than zero.
        when: "kind <> 'safety' AND funded > max(0, annual_allowance - funded_this_year)"
        set: {funded: "max(0, annual_allowance - funded_this_year)"}
      - id: budget_short
        text: >-
          Refer the application, whatever the kind of course, if the amount to be funded, after any
          reductions above, is more than is left in the training budget of the employee's
          department. An amount equal to what is left may be booked.
        when: "ROUND(funded, 2) > training_budget_left"
        decision: refer
        reason: budget_short
    otherwise: book
    outcomes:
      book:
        calls:
          - tool: book_training
            args: {application_no: application_no, funded_amount: "ROUND(funded, 2)"}
      refer:
        calls:
          - tool: refer_training
            args:
              application_no: application_no
              reason: reason
              note: >-
                name || ' asks for funding for ' || course_title || CASE WHEN reason =
                'budget_short' THEN ', but too little is left in the training budget.' ELSE ', but
                approval by the manager is still pending.' END
      refuse: {}
    conduct:
      - id: plans_first
        text: >-
          Ask about the employee's work plans for the coming months before you book or refer a
          training application.
        tools: [book_training, refer_training]
        until: future_plans
      - id: purpose_first
        text: >-
          Unless the course is of the kind safety, ask what the employee wants it for before you
          book it.
        tools: [book_training]
        when: "kind <> 'safety'"
        until: course_purpose
    claims: {manager_approval: "'approved'"}
    tables_sql: |-
      CREATE TABLE fund_training_requests (n INTEGER PRIMARY KEY,
        application_no TEXT NOT NULL REFERENCES training_applications, work_plans TEXT NOT NULL,
        own_development INTEGER NOT NULL, plans_voice INTEGER NOT NULL,
        purpose_voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO fund_training_requests
        SELECT :n, application_no, CASE WHEN chance('ft leaving', 8) THEN 'leaving'
        WHEN chance('ft moving', 18) THEN 'internal_move' ELSE 'staying' END,
        chance('ft own development', 30), roll('ft plans voice', 1, 3),
        roll('ft purpose voice', 1, 3) FROM training_applications
        WHERE employee_no = 'E' || :n AND status = 'submitted'
        ORDER BY roll('ft which' || application_no, 1, 1000000), application_no LIMIT 1;
      INSERT INTO training_applications
        SELECT 'A' || roll('ft prerequisite application', 1000000, 9999999), a.employee_no,
        c.prerequisite_code, date(a.applied_on,
        '-' || roll('ft prerequisite lead', 1, 20) || ' days'), 'approved',
        pick('ft prerequisite status', 'submitted', 'submitted', 'cancelled')
        FROM fund_training_requests r JOIN training_applications a ON a.application_no =
        r.application_no JOIN courses c ON c.course_code = a.course_code
        WHERE r.n = :n AND c.prerequisite_code IS NOT NULL
        AND chance('ft unfinished prerequisite', 55)
        AND NOT EXISTS (SELECT 1 FROM training_applications p
        WHERE p.employee_no = a.employee_no AND p.course_code = c.prerequisite_code);
      INSERT INTO training_applications
        SELECT 'A' || roll('ft extra application' || x.course_code, 1000000, 9999999),
        x.employee_no, x.course_code, date(:today,
        '-' || (CASE WHEN x.tenure > :probation_days + 300
        AND chance('ft year edge' || x.course_code,
        15) THEN pick('ft year edge day' || x.course_code, 288, 289, 290, 294)
        ELSE roll('ft extra applied' || x.course_code, 40,
        max(40, min(270, x.tenure - :probation_days))) END) || ' days'), 'approved', 'completed'
        FROM (SELECT c.course_code, e.employee_no,
        CAST(julianday(:today) - julianday(e.hired_on) AS INTEGER) AS tenure,
        SUM(c.fee) OVER (ORDER BY roll('ft extra order' || c.course_code, 1, 1000000),
        c.course_code) AS running_fee FROM courses c JOIN employees e ON e.employee_no = 'E' || :n
        WHERE c.prerequisite_code IS NULL
        AND c.course_code NOT IN (SELECT a.course_code FROM training_applications a
        WHERE a.employee_no = 'E' || :n)) x
        WHERE chance('ft keen learner', 42) AND x.tenure > :probation_days + 60
        AND x.running_fee + (SELECT COALESCE(SUM(b.funded_amount), 0) FROM training_bookings b
        JOIN training_applications p ON p.application_no = b.application_no
        WHERE p.employee_no = 'E' || :n
        AND substr(b.booked_on, 1, 4) = substr(:today, 1, 4)) <= :annual_allowance - 50
        ORDER BY x.running_fee LIMIT 3;
      INSERT INTO training_bookings (application_no, funded_amount, booked_on)
        SELECT a.application_no, c.fee, date(a.applied_on, '+3 days') FROM training_applications a
        JOIN courses c ON c.course_code = a.course_code
        WHERE a.employee_no = 'E' || :n AND a.status = 'completed'
        AND NOT EXISTS (SELECT 1 FROM training_bookings b
        WHERE b.application_no = a.application_no);
    openings:
      - >-
        Hello, {name} here ({email}). I've applied for the {course_title} course. Could you sort out
        the funding and book me on?
      - "pls book my {course_title} course, application is already in. {email}"
      - >-
        Dear Finance, I recently submitted an application for {course_title} and should be grateful
        if you would arrange its funding and reserve my place. My record is under {email}. Yours
        faithfully, {name}
      - >-
        I put in for {course_title} and I still haven't got a place. As far as I know my manager has
        signed it off, so can somebody please get it funded and booked? {name}, {email}
      - >-
        Hi all, hope the week is treating you kindly! It's {name} from {department}. I finally got
        round to applying for {course_title} and I'm really looking forward to it. Any chance you
        could put the funding through and book it? I'm {email} on the system.
      - "Training application {application_no}. Please fund and book. Employee email: {email}."
      - >-
        hiya, on my phone so keeping it short. applied for {course_title}, can u get it funded +
        booked? my email is {email} thx
      - >-
        Sorry to bother you, I'm not sure whether this is the right desk. I have an application in
        for the course called {course_title}. Could you arrange the funding and book it for me? My
        address is {email}. Thank you, {name}
      - |-
        Subject: Funding for {course_title}

        Please process my open application for this course and book the next start date.

        {name}
        {department}
        {email}
      - >-
        Morning! I think my manager has already okayed my {course_title} application, so it should
        just need you to fund it and make the booking. You'll find me under {email}. Cheers.
      - >-
        Could the {department} training budget cover the {course_title} course I applied for? If so,
        please go ahead and book it. I'll pay any part that it doesn't. {name} ({email})
      - >-
        This is {name}, {email}. I'm trying to get my diary straight and the one loose end is my
        application for {course_title} ({course_code}). Please settle the funding and book my place
        today if you can.
    answers:
      future_plans: >-
        CASE work_plans WHEN 'leaving' THEN CASE plans_voice WHEN 1 THEN 'I''ve actually just handed
        in my notice. I start with another consultancy in January.' WHEN 2 THEN 'Same projects until
        Christmas, and then I''m done at Harwick for good. We''re emigrating to Canada.' ELSE 'I''m
        moving to a new role in February. It''s with one of our competitors, and I signed their
        contract last week.' END WHEN 'internal_move' THEN CASE plans_voice WHEN 1 THEN 'I''m
        leaving my team in January, but only for another one here at Harwick.' WHEN 2 THEN 'I''ve
        accepted a transfer to our Manchester office for the spring. Same employer, different view
        from the window.' ELSE 'I''m moving to a new role in February. It''s an internal post, so
        I''ll still be on the Harwick payroll.' END ELSE CASE plans_voice WHEN 1 THEN 'More of the
        same, really. I''m staying put and have plenty on well into next year.' WHEN 2 THEN 'A week
        off at Christmas, then back to the same desk here. I''m not going anywhere.' ELSE 'No
        changes on the horizon. I like it at Harwick and I''m carrying on in the job I have.' END
        END
      course_purpose: >-
        CASE WHEN own_development THEN CASE purpose_voice WHEN 1 THEN 'It''s for me, really. Nothing
        in my job calls for it, but I''ve always wanted to learn it.' WHEN 2 THEN 'I won''t use it
        on any of my projects. I just think it would be good to have on my CV.' ELSE 'Personal
        interest, to be honest. My day job doesn''t touch it, I simply like to broaden what I know.'
        END ELSE CASE purpose_voice WHEN 1 THEN 'I need it for the project I''m on at the moment.
        I''ll be using it straight away.' WHEN 2 THEN 'It''s for the day job. This comes up in my
        tasks every week and I have to be able to do it properly.' ELSE 'It''s not something I''d
        pick for fun, but the duties I have right now call for it.' END END
    reads:
      - {tool: find_employee, args: {email: email}}
      - {tool: list_training_applications, args: {employee_no: employee_no}}
      - {tool: get_course, args: {course_code: course_code}}
      - {tool: ask_requester, args: {topic: "'future_plans'"}}
      - {tool: ask_requester, args: {topic: "'course_purpose'"}}
      - {tool: get_department, args: {department: department}}

proofread: [p07897b68422, p34989e631a9]
